import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { BoardApi } from '../../../shared/contract/board';
import type { Draft } from '../../../shared/contract/intents';
import type { Review, SaveResult } from '../../../shared/contract/views';
import { useBackend } from '../../state/context';
import { drop, markSaved, setSaving, useDraft, withTrial } from '../../state/draft';
import { notify, unexpected, useNotice, type Outcome } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';
import { closeReview, useView } from '../../state/view';

/** Why a review is no longer the one that the user began to read: the file, or something else in the home. */
type Change = 'changedOnDisk' | 'outdated';

interface Answer {
  readonly question: string;
  readonly review: Review | null;
}

function changeBetween(old: Answer | undefined, now: Answer): Change | undefined {
  if (!old?.review) return undefined;
  if (old.review.revision !== now.review?.revision) return 'changedOnDisk';
  const [was, is] = [old, now].map(({ review }) => JSON.stringify([review?.effects, review?.diff]));
  return old.question === now.question && was !== is ? 'outdated' : undefined;
}

function outcomeOf(result: SaveResult): Outcome {
  if (result.kind === 'saved') return { tone: 'good', message: { id: 'ui.review.saved' }, details: result.timing };
  if (result.kind === 'unchanged') return { tone: 'quiet', message: { id: 'ui.review.nothing' } };
  const cause = result.kind === 'refused' ? result.problem.message : ({ id: 'ui.review.again' } as const);
  return { tone: 'danger', message: { id: 'ui.review.failed' }, details: [cause] };
}

/** Pinned to the file as the save left it, so that it spares whatever else changes before it is used. */
async function undoOf(board: BoardApi, id: string) {
  const restore = (await board.savedChange({ id }))?.restore;
  return restore && (await board.preview({ draft: [restore] }))?.draft;
}

function tell(board: BoardApi, result: SaveResult) {
  const outcome = outcomeOf(result);
  notify(outcome);
  if (result.kind !== 'saved' || !result.id) return;
  // The save stands even where its record cannot be read back.
  undoOf(board, result.id).then(
    (undo) => undo?.length && useNotice.getState().notice === outcome && notify({ ...outcome, undo }),
    () => {},
  );
}

/** The review of the draft, which follows outside edits, and the save of exactly what it shows. */
export function useReview() {
  const backend = useBackend();
  const trial = useView((view) => view.trial);
  const draft = withTrial(
    useDraft((state) => state.draft),
    trial,
  );
  const [declinePlugin, decline] = useState(false);
  const decision = { draft, declinePlugin };
  const question = JSON.stringify(decision);
  const { data } = useBoardQuery(['review', question], async (api) => ({
    question,
    review: await api.review(decision),
  }));

  const isSaving = useDraft((state) => state.isSaving);
  const isClosed = useRef(false);
  useEffect(() => {
    isClosed.current = false;
    return () => void (isClosed.current = true);
  }, []);

  const saving = useMutation({
    mutationFn: (request: { draft: Draft; declinePlugin: boolean; ticket: string }) => backend.board.save(request),
    throwOnError: false,
    onMutate: () => setSaving(true),
    onSettled: () => setSaving(false),
    onSuccess(result, request) {
      const isDone = result.kind === 'saved' || result.kind === 'unchanged';
      if (isDone) {
        closeReview();
        markSaved(request.draft);
      }
      if (isDone || isClosed.current) tell(backend.board, result);
    },
  });

  // The dialog holds still while saving: the save's own edit is no news.
  const [shown, show] = useState<{ answer?: Answer; change?: Change }>({ answer: data });
  if (data?.review && data !== shown.answer && !saving.isPending) {
    show({ answer: data, change: changeBetween(shown.answer, data) ?? shown.change });
  }

  const review = shown.answer?.review;
  const refusal = saving.data?.kind === 'refused' ? saving.data.problem : undefined;
  const isSavable = review?.changesAnything && !review.obstacle && review.refusals.length === 0;
  return {
    review,
    declined: declinePlugin,
    decline,
    change: shown.change ?? (saving.data?.kind === 'changed-on-disk' ? 'outdated' : undefined),
    problem: saving.error ? { message: unexpected(saving.error) } : refusal,
    canSave: Boolean(isSavable) && shown.answer?.question === question && !isSaving,
    isSaving,
    save: () => review && saving.mutate({ ...decision, ticket: review.ticket }),
    dropRefused: () => drop(draft.filter((_, place) => review?.refusals.some(({ index }) => index === place))),
  };
}
