import { replaceEqualDeep } from '@tanstack/react-query';
import { useDeferredValue } from 'react';
import { create } from 'zustand';
import { useShallow } from 'zustand/shallow';
import type { Draft, Intent } from '../../shared/contract/intents';
import type { Preview } from '../../shared/contract/views';
import { dismissNotice, notify } from './notice';
import { closeSharing } from './sharing';
import { reviewWith, useView, type ReviewSteps } from './view';

interface DraftState {
  /** The path of the config.yaml that the draft belongs to. */
  readonly file?: string;
  readonly draft: Draft;
  /** The draft as it was when the user last paused. */
  readonly resting: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
  /** True while the draft is being saved. The file then changes by our own write, so undo, redo and pinning wait. */
  readonly isSaving?: boolean;
}

export const useDraft = create<DraftState>(() => ({ draft: [], resting: [], past: [], future: [] }));

/** Use this for a costly question that need not keep up with each click, such as the findings. */
export const useRestingDraft = () => useDraft((state) => state.resting);

/**
 * A part of the state, one frame late, so that a click's first frame has only its tick to draw. That spares work only
 * in a memoized component to which the part is passed.
 */
export const useDraftAfterTick = <Part>(select: (state: DraftState) => Part): Part =>
  useDeferredValue(useDraft(useShallow(select)));

function change(next: Partial<DraftState>) {
  dismissNotice();
  useDraft.setState(next);
}

function stepTo(next: Draft) {
  const { draft, past } = useDraft.getState();
  change({ draft: next, past: [...past, draft], future: [] });
}

/**
 * Ties the draft to a config file and starts a new undo history. If a stored draft is passed, Undo takes it back one
 * intent at a time.
 */
export function bindDraft(file: string | undefined, draft: Draft = []) {
  // The choices in "Share this bot" were either just saved, or meant for another file.
  closeSharing();
  useDraft.setState({
    file,
    draft,
    resting: draft,
    past: draft.map((_, length) => draft.slice(0, length)),
    future: [],
  });
}

/**
 * Adds intents to the draft as one step of undo. While a review with steps of its own is open, they join those steps
 * instead, and so go away if the review is cancelled.
 */
export function addToDraft(...intents: readonly Intent[]) {
  const { reviewSteps } = useView.getState();
  if (reviewSteps) reviewWith({ ...reviewSteps, last: [...reviewSteps.last, ...intents] });
  else stepTo([...useDraft.getState().draft, ...intents]);
}

export const discard = () => stepTo([]);

const without = (draft: Draft, intents: Draft) => draft.filter((intent) => !intents.includes(intent));

export function drop(intents: Draft) {
  const [{ draft }, { reviewSteps }] = [useDraft.getState(), useView.getState()];
  if (reviewSteps)
    reviewWith({
      ...reviewSteps,
      first: without(reviewSteps.first, intents),
      last: without(reviewSteps.last, intents),
    });
  if (draft.some((intent) => intents.includes(intent))) stepTo(without(draft, intents));
}

export function undo() {
  const { draft, past, future, isSaving } = useDraft.getState();
  const previous = past.at(-1);
  if (previous && !isSaving) change({ draft: previous, past: past.slice(0, -1), future: [draft, ...future] });
}

export function redo() {
  const { draft, past, future, isSaving } = useDraft.getState();
  if (future[0] && !isSaving) change({ draft: future[0], past: [...past, draft], future: future.slice(1) });
}

/** The draft with the open review's own steps around it, which is what the review shows and saves. */
export const withReviewSteps = (draft: Draft, reviewSteps?: ReviewSteps): Draft =>
  reviewSteps ? [...reviewSteps.first, ...draft, ...reviewSteps.last] : draft;

export const setSaving = (isSaving: boolean) => useDraft.setState({ isSaving });

/**
 * Removes the saved intents from the draft and clears the undo history. Intents that the user added while the save ran
 * stay.
 */
export function markSaved(saved: Draft) {
  const { file, draft } = useDraft.getState();
  bindDraft(file, without(draft, saved));
}

/**
 * Replaces the draft with the pinned one that the board's preview returned. A new click that was refused or changed
 * nothing is also removed from the undo history, and the user is told of a refusal. A step that was pinned earlier
 * stays even if it is refused now, and the review says why it no longer fits.
 */
export function adoptPinnedDraft({ draft: kept, refusals }: Pick<Preview, 'draft' | 'refusals'>) {
  const { draft, past, isSaving } = useDraft.getState();
  if (isSaving || isSame(draft, kept)) return;
  const refused = refusals.filter(({ index }) => !draft[index]?.seen);
  const strays = refused.flatMap(({ index }) => draft[index] ?? []);
  const steps = [...past.map((step) => without(step, strays)), kept].filter(
    (step, place, all) => !isSame(step, all[place + 1]),
  );
  useDraft.setState({ draft: kept, past: steps.slice(0, -1) });
  const last = refused.at(-1);
  if (last) notify({ tone: 'warning', message: last.message, action: last.instead });
}

const isSame = (one: Draft, other?: Draft) => replaceEqualDeep(one, other) === one;
