import { useId, useState, type ComponentProps, type KeyboardEvent } from 'react';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { addToDraft } from '../../state/draft';
import { attempt } from '../../state/notice';
import { useBoard, useBoardQuery, useCurrentDraft } from '../../state/queries';
import { columnsOf } from '../../state/columns';
import { useView } from '../../state/view';
import { CommandPopup } from './CommandPopup';

/** Makes a text field take `/tools` commands while `text` is not empty. */
export function useCommand(text: string, setText: (text: string) => void, about?: string) {
  const { t } = useWording();
  const id = useId();
  const backend = useBackend();
  const board = useBoard();
  const column = useView((view) => (text ? (about ?? view.focus?.column) : undefined));
  const columns = board?.kind === 'ready' ? columnsOf(board) : [];
  const platform = columns.find(({ key }) => key === column) ?? columns.find(({ key }) => key === 'cli');
  const question = { draft: useCurrentDraft(), text, column: platform?.key ?? 'cli' };
  const view = useBoardQuery(['command', text && question], async (api) => (text ? api.command(question) : null)).data;
  const [cursor, setCursor] = useState({ text, at: -1 });
  const completions = view?.completions ?? [];
  const at = cursor.text === text && cursor.at < completions.length ? cursor.at : -1;

  /** Runs or completes the command. It calls the board again, since the answer on screen may be a keystroke behind. */
  async function submit(input: HTMLInputElement, mayRun: boolean) {
    const answer = await backend.board.command(question);
    const intents = mayRun && at < 0 ? (answer?.intents ?? []) : [];
    if (intents.length > 0) addToDraft(...intents);
    const next = intents.length > 0 ? '' : answer?.completions[Math.max(at, 0)]?.text;
    // If the user typed more while the board answered, their text stays.
    if (next !== undefined && input.value === text) setText(next);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    const { key, shiftKey, currentTarget } = event;
    if (key === 'ArrowDown') setCursor({ text, at: at + 1 < completions.length ? at + 1 : 0 });
    else if (key === 'ArrowUp') setCursor({ text, at: (at > 0 ? at : completions.length) - 1 });
    else if (key === 'Escape') setText('');
    else if (key === 'Enter') attempt(submit(currentTarget, true));
    // Tab completes a word. After a finished word it moves the focus, as it does anywhere else.
    else if (key === 'Tab' && !shiftKey && completions.length > 0 && (at >= 0 || !text.endsWith(' ')))
      attempt(submit(currentTarget, false));
    else return;
    event.preventDefault();
  }

  const inputProps: ComponentProps<'input'> = {
    value: text,
    onKeyDown,
    'aria-autocomplete': 'list',
    'aria-controls': completions.length > 0 ? id : undefined,
    'aria-activedescendant': at < 0 ? undefined : `${id}${at}`,
    'aria-invalid': view?.isWrong,
  };
  const popup = text && view && platform && (
    <CommandPopup id={id} view={view} at={at} platform={t(platform.label)} followsFocus={!about} onPick={setText} />
  );
  return { inputProps, popup };
}
