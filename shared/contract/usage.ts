import * as z from 'zod/mini';
import type { Failure } from '../host/host';
import type { Message } from '../messages';
import type { Api } from './api';
import { names } from './intents';

export const MAX_DAYS = 3650;

export const usageArguments = {
  /**
   * Counts the calls of the last `days` in each platform, each part with settings, and the parts in `parts`. A count is
   * reused for some minutes, unless `fresh` is set.
   */
  usage: z.strictObject({
    days: z.int().check(z.gte(1), z.lte(MAX_DAYS)),
    fresh: z.optional(z.boolean()),
    parts: z.optional(names),
  }),
};

/** Why something with no recorded call may be in use all the same. */
export type HiddenUse = 'script' | 'review' | 'browser' | 'shared' | 'unlisted' | 'new';

export interface CallCounts {
  readonly calls: number;
  readonly refused: number;
  readonly doubt?: HiddenUse;
}

export interface UnusedRow {
  readonly name: string;
  /** What it adds to each request. */
  readonly tokens: number;
}

export interface ColumnUsage {
  readonly conversations: number;
  /** The number of requests that a change to this column's tools would have made smaller. */
  readonly requests: number;
  /** By tool, the most called first. */
  readonly calls: Readonly<Record<string, number>>;
  readonly refused: Readonly<Record<string, number>>;
  /**
   * The counts of each cell, under `toolset <name>` or `tool <name>`. A cell is absent if it is certain that it had no
   * call.
   */
  readonly cells: Readonly<Record<string, CallCounts>>;
  /** Why no toolset of this column can be reported as unused. */
  readonly obstacle?: Message;
  /** The saved config's toolsets that were never called, the most costly first. */
  readonly unused: readonly UnusedRow[];
}

export interface Usage {
  readonly kind: 'counted';
  readonly days: number;
  /** The columns that had a conversation in that period. */
  readonly columns: Readonly<Record<string, ColumnUsage>>;
  /** What the counts leave out. */
  readonly notes: readonly Message[];
}

export type UsageApi = Api<typeof usageArguments, { usage: Usage | Failure | null }>;
