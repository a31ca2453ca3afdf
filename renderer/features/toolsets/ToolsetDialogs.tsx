import type { ReadyBoard } from '../../../shared/contract/views';
import { Compare } from './Compare';
import { Editor } from './Editor';
import { useBrowser } from './store';

/** The dialogs that edit a custom toolset and compare toolsets. Any page can open them. */
export function ToolsetDialogs({ board }: { board: ReadyBoard }) {
  const { editing, comparing } = useBrowser();
  if (editing) return <Editor board={board} editing={editing} />;
  return comparing && <Compare board={board} first={comparing} />;
}
