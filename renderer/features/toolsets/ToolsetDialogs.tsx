import type { ReadyBoard } from '../../../shared/contract/views';
import { Compare } from './Compare';
import { Editor } from './Editor';
import { useBrowser } from './store';

/** They open over whichever page asks for them. */
export function ToolsetDialogs({ board }: { board: ReadyBoard }) {
  const { editing, comparing } = useBrowser();
  if (editing) return <Editor board={board} editing={editing} />;
  return comparing && <Compare board={board} first={comparing} />;
}
