import * as z from 'zod/mini';
import type { Message } from '../messages';

export interface UsageQuestion {
  /** In Unix seconds. */
  readonly since: number;
  /** A name in a result's text leaves the Host only if it is one of these. */
  readonly tools: readonly string[];
}

/** What came of one profile's `state.db`. Every profile's is asked, since a routed chat lies in the gateway's. */
export type UsageFile = { readonly path: string; readonly isOwn: boolean } & (
  | { readonly kind: 'counted'; readonly rows: readonly string[] }
  | { readonly kind: 'missing' }
  /** A writer is in the middle of it, or it changed during every attempt. */
  | { readonly kind: 'busy' }
  /** SQLite's own words. */
  | { readonly kind: 'rejected'; readonly error: string }
  | { readonly kind: 'unreadable'; readonly cause: Message }
);

/** Absent where the session does not say. */
const id = z.pipe(
  z.nullable(z.string()),
  z.transform((text) => text || undefined),
);

const callerSchema = z.object({
  source: z.string(),
  chat: id,
  parentChat: id,
  thread: id,
  chatType: id,
  user: id,
  job: id,
});

const batchSchema = z.object({
  caller: callerSchema,
  conversations: z.number(),
  earliest: z.number(),
  latest: z.number(),
  /**
   * By `request`, `called <tool>`, `refused <tool>`, and `tried <tool>` for a refusal that names the tool only in its
   * text.
   */
  events: z.record(z.string(), z.number()),
});

/** The rows of `usage.sql`. A caller with many conversations has several. */
export const countsSchema = z.tuple([z.object({ schema: z.nullable(z.number()) })], batchSchema);

export type Caller = z.infer<typeof callerSchema>;
export type CallerCounts = z.infer<typeof batchSchema>;
