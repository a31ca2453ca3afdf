import type { AdmissionReason } from '../contract/access';
import { withoutRepeats } from '../contract/repeats';
import { say, sentences, type Message } from '../messages';

/** Whether a sender passes, which is null where files cannot tell, and why. */
export interface GateVerdict {
  readonly passes: boolean | null;
  readonly steps: readonly AdmissionReason[];
}

/** Where the setting behind a step is. */
type Source = Pick<AdmissionReason, 'file' | 'line'> & { readonly isOnlyInGateway?: boolean };

export const step = (status: AdmissionReason['status'], message: Message, at?: Source): AdmissionReason => ({
  status,
  message: at?.isOnlyInGateway ? sentences(message, say('gate.only-in-gateway')) : message,
  file: at?.file,
  line: at?.line,
});

const verdict =
  (passes: GateVerdict['passes'], status: AdmissionReason['status']) =>
  (message: Message, at?: Source): GateVerdict => ({ passes, steps: [step(status, message, at)] });

export const yes = verdict(true, 'pass');
export const no = verdict(false, 'fail');
export const unsure = verdict(null, 'unknown');

/** The verdict of one rule, or nothing if the rule does not apply to the sender. */
export type Maybe = GateVerdict | undefined | false;

function combine(decisive: boolean, verdicts: readonly Maybe[]): GateVerdict {
  const given = verdicts.flatMap((each) => each || []);
  const first = given.find(({ passes }) => passes === decisive);
  if (first) return first;
  const isOpen = given.some(({ passes }) => passes === null);
  return { passes: isOpen ? null : !decisive, steps: withoutRepeats(given.flatMap(({ steps }) => steps)) };
}

export const anyOf = (...grants: readonly Maybe[]): GateVerdict => combine(true, grants);
export const allOf = (...gates: readonly Maybe[]): GateVerdict => combine(false, gates);
