import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { nothing } from './intents';

/** The tools that Hermes selects beyond Toolboard's rules, and those that it does not select in spite of them. */
export interface Difference {
  readonly columns: readonly string[];
  readonly more: readonly string[];
  readonly fewer: readonly string[];
}

export interface Confirmation {
  /**
   * `partial`: it agrees, but something was `leftOut`. `outdated`: the tool settings, `.env`, the plugins or Hermes
   * itself changed after it was asked.
   */
  readonly state: 'unasked' | 'confirmed' | 'partial' | 'differs' | 'outdated';
  readonly version: string;
  /** "0.23", where Toolboard's newest rules are older than that Hermes. */
  readonly olderRules?: string;
  /** "Confirmed by Hermes 0.20.4". */
  readonly label: Message;
  readonly differences: readonly Difference[];
  /** Enabled plugins that the answer does not cover. */
  readonly unloaded: readonly string[];
  /** What else it does not cover. */
  readonly leftOut: readonly Message[];
  /** While there is no answer: why the rules alone are not exact. */
  readonly doubts: readonly Message[];
}

export interface HermesStatus extends Confirmation {
  readonly installation?: { readonly folder: string; readonly version?: string };
  /** Why it cannot be asked. */
  readonly obstacle?: Message;
  readonly asking: boolean;
  /** The user has consented before, and the answer is out of date. */
  readonly isDue: boolean;
  /** Its launcher may, so it starts only on request. */
  readonly maySyncPackages: boolean;
  /** Why the last attempt brought no answer. */
  readonly failure?: Message;
}

export const hermesArguments = {
  hermesStatus: nothing,
  /** Starts the installed Hermes. Without `ifDue`, this is the user's consent. Load the board again afterwards. */
  askHermes: z.strictObject({ ifDue: z.optional(z.boolean()) }),
};

export type HermesApi = Api<typeof hermesArguments, { hermesStatus: HermesStatus | null; askHermes: null }>;
