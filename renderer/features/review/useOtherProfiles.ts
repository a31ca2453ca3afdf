import { useState } from 'react';
import type { Draft } from '../../../shared/contract/intents';
import type { ProfileReview } from '../../../shared/contract/profiles';
import type { Review } from '../../../shared/contract/views';
import { useAnswer, useBoardQuery } from '../../state/queries';
import { useView } from '../../state/view';

export const isBlocked = (review: Review | null | undefined): boolean =>
  !review || review.obstacle !== undefined || review.refusals.length > 0;

/**
 * Whether a draft can be applied to another profile. An `edit`, from a fix or a restore, writes values that were worked
 * out for this profile alone.
 */
const canBeCopied = (draft: Draft) => draft.length > 0 && draft.every(({ kind }) => kind !== 'edit');

export interface OtherProfiles {
  /** The other profiles that the user can tick in the review. */
  readonly offered: readonly string[];
  readonly picked: readonly string[];
  readonly pick: (profiles: readonly string[]) => void;
  /** True if the picked profiles get a copy of the open profile's draft, and false if each has its own. */
  readonly isCopy: boolean;
  /** The reviews of the picked profiles that have arrived so far. */
  readonly reviews: readonly ProfileReview[];
  /** True if every picked profile has a review of the current draft, and none is blocked. */
  readonly areSavable: boolean;
}

/**
 * The other profiles in a review: those that the review was opened with drafts for, or else any that the user copies
 * the draft to.
 */
export function useOtherProfiles(draft: Draft, declinePlugin: boolean): OtherProfiles {
  const ownDrafts = useView((view) => view.reviewSteps?.otherProfiles);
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
