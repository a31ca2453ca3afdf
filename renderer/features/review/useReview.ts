import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { isDone } from '../../../shared/contract/save-together';
import type { Review } from '../../../shared/contract/views';
import { useClient } from '../../state/context';
import { drop, markSaved, setSaving, useDraft, withReviewSteps } from '../../state/draft';
import { unexpected } from '../../state/notice';
import { useBoard, useBoardQuery } from '../../state/queries';
import { closeReview, useView } from '../../state/view';
import { saveReviewed, tellOutcome, type SaveRequest } from './save';
import { isBlocked, useOtherProfiles } from './useOtherProfiles';

/**
 * Why a review changed while the user was reading it: config.yaml changed (`changedOnDisk`), or something else in the
 * home did (`outdated`).
 */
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

/** The review of the draft, which follows outside edits, and the save of exactly what it shows. */
export function useReview() {
  const profile = useBoard()?.place.profile ?? '';
  const { backend, queries } = useClient();
  const reviewSteps = useView((view) => view.reviewSteps);
  const draft = withReviewSteps(
    useDraft((state) => state.draft),
    reviewSteps,
  );
  const [declinePlugin, decline] = useState(false);
  const decision = { draft, declinePlugin };
  const question = JSON.stringify(decision);
  const { data } = useBoardQuery(['review', question], async (api) => ({
    question,
    review: await api.review(decision),
  }));

  const others = useOtherProfiles(draft, declinePlugin);

  const isSaving = useDraft((state) => state.isSaving);
  const isClosed = useRef(false);
  useEffect(() => {
    isClosed.current = false;
    return () => void (isClosed.current = true);
  }, []);

  const saving = useMutation({
    mutationFn: (request: SaveRequest) => saveReviewed(backend.board, request),
    throwOnError: false,
    onMutate: () => setSaving(true),
    onSettled: () => setSaving(false),
    onSuccess(saved, request) {
      if (isDone(saved.result)) {
        closeReview();
        markSaved(request.draft);
      }
      if (isDone(saved.result) || isClosed.current) tellOutcome(backend.board, saved);
      // Nothing watches the other profiles' files, so their reviews are renewed here.
      else void queries.invalidateQueries({ queryKey: ['reviewProfile'] });
    },
  });

  // The shown review is not updated during a save, or the save's own write would be reported as an outside change.
  const [shown, show] = useState<{ answer?: Answer; change?: Change }>({ answer: data });
  if (data?.review && data !== shown.answer && !saving.isPending) {
    show({ answer: data, change: changeBetween(shown.answer, data) ?? shown.change });
  }

  const review = shown.answer?.review;
  const result = saving.data?.result;
  const refusal = result?.kind === 'refused' ? result.problem : undefined;
  const changesAnything = [{ review }, ...others.reviews].some((each) => each.review?.changesAnything);
  const isSavable = changesAnything && !isBlocked(review) && others.areSavable;
  return {
    review,
    others,
    declined: declinePlugin,
    decline,
    change: shown.change ?? (result?.kind === 'changed-on-disk' ? 'outdated' : undefined),
    problem: saving.error ? { message: unexpected(saving.error) } : refusal,
    canSave: isSavable && shown.answer?.question === question && !isSaving,
    isSaving,
    save: () => review && saving.mutate({ ...decision, profile, review, others: others.reviews }),
    dropRefused: () => drop(draft.filter((_, place) => review?.refusals.some(({ index }) => index === place))),
  };
}
