import { create } from 'zustand';
import type { ComparedSide, ToolsetEntry } from '../../../shared/contract/toolsets';
import type { Note } from '../../../shared/contract/views';
import { useAnswer, useCurrentDraft } from '../../state/queries';

export interface Editing {
  readonly replaces?: string;
  readonly members: readonly string[];
  readonly notes?: readonly Note[];
}

interface BrowserState {
  readonly mode: 'browse' | 'session';
  readonly chosen?: Pick<ToolsetEntry, 'name' | 'kind'>;
  readonly editing?: Editing;
  readonly comparing?: ComparedSide;
}

export const useBrowser = create<BrowserState>(() => ({ mode: 'browse' }));

export const setMode = (mode: BrowserState['mode']) => useBrowser.setState({ mode });
export const choose = (chosen: BrowserState['chosen']) => useBrowser.setState({ chosen, mode: 'browse' });
export const closeDialog = () => useBrowser.setState({ editing: undefined, comparing: undefined });
export const edit = (editing: Editing) => useBrowser.setState({ editing });
export const compare = (comparing: ComparedSide) => useBrowser.setState({ comparing });

export const useEntries = () => useAnswer('toolsets', { draft: useCurrentDraft() }) ?? [];
