import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { nothing } from './intents';

/**
 * How Hermes' answer differs from Toolboard's rules in some columns: Hermes selects the tools in `more` too, and not
 * those in `fewer`.
 */
export interface Difference {
  readonly columns: readonly string[];
  readonly more: readonly string[];
  readonly fewer: readonly string[];
}

export interface Confirmation {
  /**
   * `partial`: Hermes' answer agrees with the rules, but something was `leftOut`. `outdated`: the tool settings,
   * `.env`, the plugins or Hermes itself changed after it was asked.
   */
  readonly state: 'unasked' | 'confirmed' | 'partial' | 'differs' | 'outdated';
  readonly version: string;
  /**
   * The release whose rules are used, such as "0.23", if the installed Hermes is newer than any that Toolboard knows.
   */
  readonly olderRules?: string;
  /** Such as "Confirmed by Hermes 0.20.4". */
  readonly label: Message;
  readonly differences: readonly Difference[];
  /** Enabled plugins that the answer does not cover. */
  readonly unloaded: readonly string[];
  /** What else the answer does not cover. */
  readonly leftOut: readonly Message[];
  /** While there is no answer: why the rules alone are not exact. */
  readonly doubts: readonly Message[];
}

export interface HermesStatus extends Confirmation {
  readonly installation?: { readonly folder: string; readonly version?: string };
  /** Why the installed Hermes cannot be asked. */
  readonly obstacle?: Message;
  readonly asking: boolean;
  /** The user has consented before, and the answer is out of date. */
  readonly isDue: boolean;
  /**
   * True if Hermes' launcher may install packages as it starts. Such a Hermes is asked only when the user requests it.
   */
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
