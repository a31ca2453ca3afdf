import { useEffect } from 'react';
import type { MenuCommand } from '../../shared/contract/backend';
import { useBackend } from '../state/context';
import { redo, undo, useDraft } from '../state/draft';
import { useSharing } from '../state/sharing';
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

const isTyping = () => document.activeElement?.matches('textarea, input:not([type=checkbox], [type=radio])');

export function runCommand(command: MenuCommand, view: ParentNode) {
  const search = view.querySelector<HTMLInputElement>('[type=search]');
  if (command === 'search') {
    search?.focus();
    search?.select();
  } else if (command === 'review') {
    // The choices in "Share this bot" are not in the draft, so this review would save without them.
    const isSharing = useSharing.getState().platform !== undefined;
    if (useDraft.getState().draft.length > 0 && !isSharing) openReview();
  }
  // In a text field, Undo and Redo act on the field's own history, which only `execCommand` can reach.
  else if (isTyping()) document.execCommand(command);
  else ({ undo, redo })[command]();
}

/** Runs the keyboard shortcuts, and the same commands when they come from the application menu. */
export function useShortcuts(enabled: boolean) {
  const backend = useBackend();
  useEffect(() => {
    if (!enabled) return undefined;
    function onKeyDown(event: KeyboardEvent) {
      const command = commandOf(event);
      if (!command) return;
      event.preventDefault(); // or the menu would send it again
      runCommand(command, document);
    }

    const unsubscribe = backend.subscribe?.((event) => event.kind === 'menu' && runCommand(event.command, document));
    window.addEventListener('keydown', onKeyDown);
    return () => {
      unsubscribe?.();
      window.removeEventListener('keydown', onKeyDown);
    };
  }, [backend, enabled]);
}
