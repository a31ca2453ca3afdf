import type { MessageId } from '../../messages';
import type { Facts } from '../facts';
import type { Capability } from '../types';
import type { Verdict } from '../verdict';

type Titled<Id> = Id extends `capability.${infer Name}.title` ? Name : never;

/** One of Hermes' availability checks. */
export interface Check {
  readonly id: Titled<MessageId>;
  readonly tools: readonly string[];
  readonly extra?: Capability['extra'];
  /** Gives no verdict when the check does not apply to this config. */
  readonly judge: (facts: Facts) => Verdict | undefined;
}

export const prefixed = (prefix: string, names: string): string[] => names.split(' ').map((name) => prefix + name);
