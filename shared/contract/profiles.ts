import * as z from 'zod/mini';
import type { Api } from './api';
import { draft, name, nothing, type Draft } from './intents';
import type { Review, SaveResult } from './views';

/** Identifies the review that a save carries out. All three values come from that `Review`. */
const reviewed = z.strictObject({ ticket: z.string(), revision: z.string(), fingerprint: z.string() });
const profileSave = z.strictObject({ profile: name, draft, declinePlugin: z.boolean(), reviewed });

export type ProfileSave = z.infer<typeof profileSave>;

export const profilesArguments = {
  /** The names of the profiles beside the open one. */
  otherProfiles: nothing,
  /**
   * Reviews a draft in another profile. With `isCopy`, the draft is the open profile's, and is first adapted to the
   * other profile.
   */
  reviewProfile: z.strictObject({ profile: name, draft, isCopy: z.boolean(), declinePlugin: z.boolean() }),
  /** The steps that close every open way in, in each profile that has one. `draft` is the open profile's. */
  closeOpenWays: z.strictObject({ draft }),
  /** Saves reviewed drafts, each in its own profile. The open profile may be among them. */
  saveProfiles: z.strictObject({ saves: z.array(profileSave) }),
};

export interface ProfileDraft {
  readonly profile: string;
  readonly draft: Draft;
}

/** A profile's review. `draft` is the draft as it was adapted to that profile. */
export interface ProfileReview extends ProfileDraft {
  /** Null where the profile is gone or its config is broken. */
  readonly review: Review | null;
}

export interface ProfileSaveResult {
  readonly profile: string;
  readonly result: SaveResult;
}

interface ProfilesResults {
  otherProfiles: readonly string[];
  reviewProfile: ProfileReview;
  closeOpenWays: { readonly here: Draft; readonly otherProfiles: readonly ProfileDraft[] };
  /**
   * The results in the order of the saves. They end with the first that failed, and the saves after it were not tried.
   */
  saveProfiles: readonly ProfileSaveResult[];
}

export type ProfilesApi = Api<typeof profilesArguments, ProfilesResults>;
