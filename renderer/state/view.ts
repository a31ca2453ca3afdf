import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Draft, Target } from '../../shared/contract/intents';
import type { ProfileDraft } from '../../shared/contract/profiles';
import { forgetParts } from './parts';

/**
 * The focused cell of the matrix. It names its row and column rather than their positions, so it survives a search and
 * a reload.
 */
export interface Focus {
  /** Absent in the header row. */
  readonly target?: Target;
  /** A column's key, or one of `COLUMN`. */
  readonly column: string;
}

export const COLUMN = { name: ':name', actions: ':actions', block: ':block' } as const;

/**
 * Steps that a button brings to the review without putting them in the draft, such as "Lock down" or a restore. `first`
 * runs before the draft and `last` after it. Cancelling the review drops them.
 */
export interface ReviewSteps {
  readonly first: Draft;
  readonly last: Draft;
  /** Drafts for other profiles, which the same review shows and saves. */
  readonly otherProfiles?: readonly ProfileDraft[];
}

interface ViewState {
  readonly page: string;
  readonly search: string;
  /** How the matrix's rows are sorted. */
  readonly order: 'group' | 'cost' | 'use';
  /** The toolsets that the user opened or closed. */
  readonly opened: ReadonlyMap<string, boolean>;
  /**
   * The toolsets that the user opened or closed during the current search. They are kept apart, because a search opens
   * toolsets by itself.
   */
  readonly openedInSearch: ReadonlyMap<string, boolean>;
  readonly focus?: Focus;
  readonly reviewing: boolean;
  readonly reviewSteps?: ReviewSteps;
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
export const reviewWith = (reviewSteps: ReviewSteps) => useView.setState({ reviewing: true, reviewSteps });
export const closeReview = () => useView.setState({ reviewing: false, reviewSteps: undefined });
export const lockDown = (column: string) => useView.setState({ locking: column });
export const closeLock = () => useView.setState({ locking: undefined });

export function forgetPlace() {
  useView.setState({ focus: undefined, reviewing: false, reviewSteps: undefined, locking: undefined });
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
