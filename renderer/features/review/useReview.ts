import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Draft } from '../../../shared/contract/intents';
import { useClient } from '../../state/context';
import { drop, markSaved, setSaving, useDraft, withTrial } from '../../state/draft';
import { notify, unexpected } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';
import { closeReview, useView } from '../../state/view';

/** The review of the draft, which follows outside edits, and the save of exactly what it shows. */
export function useReview() {
  const { backend, reload } = useClient();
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

  const saving = useMutation({
    mutationFn: (request: { draft: Draft; declinePlugin: boolean; ticket: string }) => backend.board.save(request),
    onMutate: () => setSaving(true),
    onSettled: () => setSaving(false),
    async onSuccess(result, request) {
      await reload();
      if (result.kind !== 'saved' && result.kind !== 'unchanged') return;
      closeReview();
      markSaved(request.draft);
      notify(
        result.kind === 'saved'
          ? { tone: 'good', message: { id: 'ui.review.saved' }, details: result.timing }
          : { tone: 'quiet', message: { id: 'ui.review.nothing' } },
      );
    },
  });

  // The dialog holds still while saving: the save's own edit is no news.
  const [shown, show] = useState({ answer: data, changedOnDisk: false });
  if (data?.review && data !== shown.answer && !saving.isPending) {
    const isSameQuestion = data.question === shown.answer?.question;
    const isNew = data.review.ticket !== shown.answer?.review?.ticket;
    show({ answer: data, changedOnDisk: isSameQuestion && (shown.changedOnDisk || isNew) });
  }

  const review = shown.answer?.review;
  const refusal = saving.data?.kind === 'refused' ? saving.data.problem : undefined;
  const isSavable = review?.changesAnything && !review.obstacle && review.refusals.length === 0;
  return {
    review,
    declined: declinePlugin,
    decline,
    changedOnDisk: shown.changedOnDisk || saving.data?.kind === 'changed-on-disk',
    problem: saving.error ? { message: unexpected(saving.error) } : refusal,
    canSave: Boolean(isSavable) && shown.answer?.question === question && !saving.isPending,
    isSaving: saving.isPending,
    save: () => review && saving.mutate({ ...decision, ticket: review.ticket }),
    dropRefused: () => drop(draft.filter((_, place) => review?.refusals.some(({ index }) => index === place))),
  };
}
