import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Draft, Intent } from '../../shared/contract/intents';
import type { Refusal } from '../../shared/contract/views';
import { dismissNotice, notify } from './notice';

interface DraftState {
  /** The config that the intents are meant for. */
  readonly file?: string;
  readonly draft: Draft;
  readonly past: readonly Draft[];
  readonly future: readonly Draft[];
}

export const useDraft = create<DraftState>(() => ({ draft: [], past: [], future: [] }));

const REST_MS = 100;

/** The draft a moment after its last change, for a question that is costly and need not keep up with each click. */
export function useRestingDraft() {
  const draft = useDraft((state) => state.draft);
  const [resting, setResting] = useState(draft);
  useEffect(() => {
    const timer = setTimeout(() => setResting(draft), REST_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return resting;
}

/** Intents that no preview has answered yet. */
const unjudged = new WeakSet<Intent>();

function change(next: Partial<DraftState>) {
  dismissNotice();
  useDraft.setState(next);
}

function stepTo(next: Draft) {
  const { draft, past } = useDraft.getState();
  change({ draft: next, past: [...past, draft], future: [] });
}

/** Starts afresh on a file. A restored draft is undone one intent at a time. */
export function bindDraft(file: string | undefined, draft: Draft = []) {
  useDraft.setState({ file, draft, past: draft.map((_, length) => draft.slice(0, length)), future: [] });
}

/** Adds intents as one step of undo. */
export function ask(...intents: readonly Intent[]) {
  const added = intents.map((intent) => ({ ...intent }));
  for (const intent of added) unjudged.add(intent);
  stepTo([...useDraft.getState().draft, ...added]);
}

export const discard = () => stepTo([]);

export function dropRefused(refusals: readonly Refusal[]) {
  stepTo(useDraft.getState().draft.filter((_, place) => !refusals.some(({ index }) => index === place)));
}

export function undo() {
  const { draft, past, future } = useDraft.getState();
  const previous = past.at(-1);
  if (previous) change({ draft: previous, past: past.slice(0, -1), future: [draft, ...future] });
}

export function redo() {
  const { draft, past, future } = useDraft.getState();
  if (future[0]) change({ draft: future[0], past: [...past, draft], future: future.slice(1) });
}

export const markSaved = () => bindDraft(useDraft.getState().file);

/**
 * Takes the preview's answer to a draft. An intent that is refused as it is made leaves no trace in the history.
 * One that was accepted once stays: the file has changed under it, and the review says so.
 */
export function judge(judged: Draft, refusals: readonly Refusal[]) {
  const fresh = refusals.filter(({ index }) => unjudged.has(judged[index]!));
  for (const intent of judged) unjudged.delete(intent);
  const last = fresh.at(-1);
  if (!last) return;

  const refused = new Set(fresh.map(({ index }) => judged[index]));
  const { draft, past } = useDraft.getState();
  const steps = [...past, draft]
    .map((step) => step.filter((intent) => !refused.has(intent)))
    .filter((step, place, all) => !isSame(step, all[place - 1]));
  useDraft.setState({ draft: steps.at(-1), past: steps.slice(0, -1) });
  notify({ tone: 'warning', message: last.message, action: last.instead });
}

const isSame = (one: Draft, other?: Draft) =>
  one.length === other?.length && one.every((intent, index) => intent === other[index]);
