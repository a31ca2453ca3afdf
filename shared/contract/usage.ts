import * as z from 'zod/mini';
import type { Failure } from '../host/host';
import type { Message } from '../messages';
import type { Api } from './api';
import { names } from './intents';

export const MAX_DAYS = 3650;

export const usageArguments = {
  /** A count is reused for some minutes, unless a `fresh` one is asked for. It covers the parts with settings, and these `parts`. */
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
  /** Those that a change to this column would have made smaller. */
  readonly requests: number;
  /** By tool, the most called first. */
  readonly calls: Readonly<Record<string, number>>;
  readonly refused: Readonly<Record<string, number>>;
  /** By `toolset <name>` and `tool <name>`. Absent where there was no call, and no doubt of that. */
  readonly cells: Readonly<Record<string, CallCounts>>;
  /** Why nothing here can be called unused. */
  readonly obstacle?: Message;
  /** Of the saved config, the dearest first. */
  readonly unused: readonly UnusedRow[];
}

export interface Usage {
  readonly kind: 'counted';
  readonly days: number;
  /** Only those with a conversation in that time. */
  readonly columns: Readonly<Record<string, ColumnUsage>>;
  /** What the counts leave out. */
  readonly notes: readonly Message[];
}

export type UsageApi = Api<typeof usageArguments, { usage: Usage | Failure | null }>;
