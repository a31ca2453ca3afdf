import * as z from 'zod/mini';
import { catalogSchema } from '../catalog/catalog';
import type { ConfigProblem } from '../config/document';
import type { Message } from '../messages';
import type { Api } from './api';
import { name } from './intents';
import type { Effect, Note } from './views';

/** What the saved config would give under another release's rules, next to what it gives under the home's own. */
export interface ReleaseComparison {
  readonly kind: 'compared';
  /** The two releases' versions. */
  readonly from: string;
  readonly to: string;
  /** As for a change. A renamed tool is lost under its old name and gained under its new one. */
  readonly effects: readonly Effect[];
  /**
   * The effects for people to read: without the renamed tools, and without the platforms that the user does not use.
   */
  readonly highlights: readonly Effect[];
  /** For each renamed tool that some column has: its old name, and its new one. */
  readonly renamed: Readonly<Record<string, string>>;
  /** The new tools that a lock keeps out of some columns. `lock` is the key of the column that has the lock. */
  readonly keptOut: readonly { readonly lock: string; readonly tools: readonly string[] }[];
  readonly isVerified: boolean;
  readonly notes: readonly Note[];
}

/** One of the two releases cannot read the config at all. */
export interface UnreadableUnderRelease {
  readonly kind: 'unreadable';
  readonly message: Message;
  readonly line?: ConfigProblem['line'];
}

export const releasesArguments = {
  /** `to` is a shipped release's version, or a whole catalog. */
  compareRelease: z.strictObject({ to: z.union([name, catalogSchema]) }),
};

export type ReleasesApi = Api<
  typeof releasesArguments,
  { compareRelease: ReleaseComparison | UnreadableUnderRelease | null }
>;
