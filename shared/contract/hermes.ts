import type { Message } from '../messages';
import type { Api } from './api';
import { nothing } from './intents';

/** The tools that Hermes selects beyond Toolboard's rules, and those that it does not select in spite of them. */
export interface Difference {
  readonly surfaces: readonly string[];
  readonly more: readonly string[];
  readonly fewer: readonly string[];
}

export interface Standing {
  /** `outdated`: the tool settings, the plugins or Hermes itself changed after it was asked. */
  readonly state: 'unasked' | 'confirmed' | 'differs' | 'outdated';
  readonly version: string;
  /** "Confirmed by Hermes 0.20.4". */
  readonly label: Message;
  readonly differences: readonly Difference[];
  /** Enabled plugins that the answer does not cover. */
  readonly unloaded: readonly string[];
}

export interface HermesStatus extends Standing {
  readonly installation?: { readonly folder: string; readonly version?: string };
  /** Why it cannot be asked. */
  readonly obstacle?: Message;
  readonly asking: boolean;
  /** Why the last attempt brought no answer. */
  readonly failure?: Message;
}

export const hermesArguments = {
  hermesStatus: nothing,
  /** Starts the installed Hermes. Load the board again afterwards. */
  askHermes: nothing,
  /** Starts nothing, and resolves once no question is open. */
  hermesAnswered: nothing,
};

export type HermesApi = Api<
  typeof hermesArguments,
  { hermesStatus: HermesStatus | null; askHermes: null; hermesAnswered: null }
>;
