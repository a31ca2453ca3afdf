import { useEffect, type RefObject } from 'react';
import type { MenuCommand } from '../../shared/contract/backend';
import { useBackend } from '../state/context';
import { redo, undo, useDraft } from '../state/draft';
import { openReview } from '../state/view';

const COMMANDS = new Map<string, MenuCommand>([
  ['z', 'undo'],
  ['Shift+z', 'redo'],
  ['y', 'redo'],
  ['s', 'review'],
  ['f', 'search'],
]);

export function commandOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
  return (ctrlKey || metaKey) && !altKey ? COMMANDS.get(`${shiftKey ? 'Shift+' : ''}${key.toLowerCase()}`) : undefined;
}

/** The keys, and the same commands from the application menu. */
export function useShortcuts(searchRef: RefObject<HTMLInputElement | null>, enabled: boolean) {
  const backend = useBackend();
  useEffect(() => {
    if (!enabled) return undefined;
    const actions: Record<MenuCommand, () => void> = {
      undo,
      redo,
      review: () => useDraft.getState().draft.length > 0 && openReview(),
      search: () => {
        searchRef.current?.focus();
        searchRef.current?.select();
      },
    };

    function run(command: MenuCommand) {
      const isTyping = document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])');
      // A text field has its own history, and nothing but execCommand reaches it.
      if (isTyping && (command === 'undo' || command === 'redo')) document.execCommand(command);
      else actions[command]();
    }

    function onKeyDown(event: KeyboardEvent) {
      const command = commandOf(event);
      if (!command) return;
      event.preventDefault(); // or the menu would send it again
      run(command);
    }

    const unsubscribe = backend.subscribe?.((event) => event.kind === 'menu' && run(event.command));
    window.addEventListener('keydown', onKeyDown);
    return () => {
      unsubscribe?.();
      window.removeEventListener('keydown', onKeyDown);
    };
  }, [backend, searchRef, enabled]);
}
