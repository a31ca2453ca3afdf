import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Draft, Target } from '../../shared/contract/intents';
import type { ProfileDraft } from '../../shared/contract/profiles';
import { forgetParts } from './parts';

/** A place in the matrix. It is held by id, so it survives a filter and a reload. */
export interface Focus {
  /** Absent in the header row. */
  readonly target?: Target;
  /** A column's key, or one of `COLUMN`. */
  readonly column: string;
}

export const COLUMN = { name: ':name', actions: ':actions', block: ':block' } as const;

/** The steps that only the open review has, around the draft's own. They go with it unless it is saved. */
export interface ReviewSteps {
  readonly first: Draft;
  readonly last: Draft;
  /** Drafts for other profiles, which the same review shows and saves. */
  readonly otherProfiles?: readonly ProfileDraft[];
}

interface ViewState {
  readonly page: string;
  readonly search: string;
  /** Of the matrix's rows. */
  readonly order: 'group' | 'cost' | 'use';
  /** The toolsets that the user opened or closed. */
  readonly opened: ReadonlyMap<string, boolean>;
  /** The same for the current search, which opens toolsets by itself. */
  readonly openedInSearch: ReadonlyMap<string, boolean>;
  readonly focus?: Focus;
  readonly reviewing: boolean;
  readonly trial?: ReviewSteps;
  /** The column whose Lock down dialog is open. */
  readonly locking?: string;
}

export const useView = create<ViewState>(() => ({
  page: 'matrix',
  search: '',
  order: 'group',
  opened: new Map(),
  openedInSearch: new Map(),
  reviewing: false,
}));

export const showPage = (page: string) => useView.setState({ page });
export const searchFor = (search: string) => useView.setState({ search, openedInSearch: new Map(), page: 'matrix' });
export const sortBy = (order: ViewState['order']) => useView.setState({ order });
export const openReview = () => useView.setState({ reviewing: true });
export const reviewWith = (trial: ReviewSteps) => useView.setState({ reviewing: true, trial });
export const closeReview = () => useView.setState({ reviewing: false, trial: undefined });
export const lockDown = (column: string) => useView.setState({ locking: column });
export const closeLock = () => useView.setState({ locking: undefined });

export function forgetPlace() {
  useView.setState({ focus: undefined, reviewing: false, trial: undefined, locking: undefined });
  forgetParts();
}

export function focusOn(focus: Focus | undefined) {
  const current = useView.getState().focus;
  if (focus?.column !== current?.column || !shallow(focus?.target, current?.target)) useView.setState({ focus });
}

export function setOpen(toolsets: readonly string[], open: boolean) {
  useView.setState((view) => {
    const which = view.search.trim() ? 'openedInSearch' : 'opened';
    return { [which]: new Map([...view[which], ...toolsets.map((name) => [name, open] as const)]) };
  });
}
