import { useState } from 'react';
import type { Draft } from '../../../shared/contract/intents';
import type { ProfileReview } from '../../../shared/contract/profiles';
import type { Review } from '../../../shared/contract/views';
import { useAnswer, useBoardQuery } from '../../state/queries';
import { useView } from '../../state/view';

export const isBlocked = (review: Review | null | undefined): boolean =>
  !review || review.obstacle !== undefined || review.refusals.length > 0;

/** A fix or a restore writes this profile's own lists, which mean nothing in another. */
const canBeCopied = (draft: Draft) => draft.length > 0 && draft.every(({ kind }) => kind !== 'edit');

export interface OtherProfiles {
  /** Those that the review can change too. */
  readonly offered: readonly string[];
  readonly picked: readonly string[];
  readonly pick: (profiles: readonly string[]) => void;
  /** They get the open profile's draft, rather than one each of their own. */
  readonly isCopy: boolean;
  /** Of the picked ones, as far as they have been answered. */
  readonly reviews: readonly ProfileReview[];
  /** The reviews are for the draft as it is now, and none of them stands in the way of saving. */
  readonly areSavable: boolean;
}

/** The other profiles in a review: either those that its trial has drafts for, or any that the user copies the draft to. */
export function useOtherProfiles(draft: Draft, declinePlugin: boolean): OtherProfiles {
  const ownDrafts = useView((view) => view.trial?.otherProfiles);
  const all = useAnswer('otherProfiles', {}) ?? [];
  const offered = ownDrafts?.map(({ profile }) => profile) ?? (canBeCopied(draft) ? all : []);
  const [wanted, pick] = useState<readonly string[]>(ownDrafts ? offered : []);
  const picked = offered.filter((profile) => wanted.includes(profile));

  const isCopy = ownDrafts === undefined;
  const questions = picked.map((profile) => ({
    profile,
    draft: ownDrafts?.find((each) => each.profile === profile)?.draft ?? draft,
    isCopy,
    declinePlugin,
  }));
  const { data = [], isFetching } = useBoardQuery(['reviewProfile', questions], (api) =>
    Promise.all(questions.map((question) => api.reviewProfile(question))),
  );
  const reviews = data.filter(({ profile }) => picked.includes(profile));
  const isAnswered = picked.length === 0 || (!isFetching && reviews.length === picked.length);
  return {
    offered,
    picked,
    pick,
    isCopy,
    reviews,
    areSavable: isAnswered && !reviews.some(({ review }) => isBlocked(review)),
  };
}
