import * as z from 'zod/mini';
import type { MaskedDiff } from '../config/document';
import type { Outcome } from '../host/host';
import { say, type Message } from '../messages';
import type { Api } from './api';
import { name, nothing, type IntentOf } from './intents';
import type { Effect } from './views';

/** Used in place of a save's id to name the tool settings that the user last accepted, from before any drift. */
export const LAST_ACCEPTED = 'last-seen';

/** An MCP server starts or stops asking before writes. */
export interface PromptChange {
  readonly server: string;
  readonly asks: boolean;
}

export const promptMessage = ({ server, asks }: PromptChange): Message =>
  say(asks ? 'servers.prompt.on' : 'servers.prompt.off', { server });

export interface SaveSummary {
  readonly id: string;
  readonly savedAt: string;
  /** Only for a restore: the id of the save that it undid. `label` says the same in words. */
  readonly restores?: string;
  readonly label?: Message;
  readonly effects: readonly Effect[];
  readonly prompts: readonly PromptChange[];
  /** The settings that it changed, dotted as in `platform_toolsets.telegram`. */
  readonly settings: readonly string[];
}

export interface History {
  /** Newest first. */
  readonly saves: readonly SaveSummary[];
  /** The ids of entries that cannot be read. */
  readonly damaged: readonly string[];
}

export interface SaveDetail extends SaveSummary {
  readonly diff: MaskedDiff;
  /** Brings back the tool settings from before this save. Absent when they are the current ones. */
  readonly restore?: IntentOf<'edit'>;
  /**
   * True if the restore itself concerns the plugin. False if it only restores other settings, in a home that has since
   * lost the plugin.
   */
  readonly isAboutPlugin: boolean;
}

/** What something other than Toolboard changed since the user last accepted the tool settings. */
export interface Drift {
  readonly since: string;
  readonly effects: readonly Effect[];
  readonly prompts: readonly PromptChange[];
  readonly putBack: IntentOf<'edit'>;
}

export const historyArguments = {
  history: nothing,
  savedChange: z.strictObject({ id: name }),
  /** The first call in a home takes its tool settings as accepted, unless it is only a `peek`. */
  drift: z.strictObject({ peek: z.optional(z.boolean()) }),
  acceptDrift: nothing,
};

interface HistoryResults {
  history: History;
  savedChange: SaveDetail | null;
  drift: Drift | null;
  acceptDrift: Outcome | null;
}

export type HistoryApi = Api<typeof historyArguments, HistoryResults>;
