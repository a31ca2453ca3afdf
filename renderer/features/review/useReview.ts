import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../../state/context';
import { markSaved, useDraft } from '../../state/draft';
import { notify, unexpected } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';
import { closeReview } from '../../state/view';

/** The review of the draft, which follows outside edits, and the save of exactly what it shows. */
export function useReview() {
  const { backend, reload } = useClient();
  const draft = useDraft((state) => state.draft);
  const [declinePlugin, decline] = useState(false);
  const decision = { draft, declinePlugin };
  const question = JSON.stringify(decision);
  const { data } = useBoardQuery(['review', question], async (api) => ({
    question,
    review: await api.review(decision),
  }));

  const saving = useMutation({
    mutationFn: (ticket: string) => backend.board.save({ ...decision, ticket }),
    async onSuccess(result) {
      await reload();
      if (result.kind !== 'saved' && result.kind !== 'unchanged') return;
      closeReview();
      markSaved();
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
    save: () => review && saving.mutate(review.ticket),
  };
}
