// Tells whether a stored listing is still of the same command or address.
import { fingerprint } from '../config/fingerprint';
import type { Launch } from '../config/launch/launch';
import { maskedTarget } from '../config/launch/mask';

/** The hidden values count for less than a byte: enough to notice a change, too little to recover one. */
function roughPrintOf(launch: Launch): string {
  const whole = fingerprint(launch.transport === 'stdio' ? [launch.command, ...launch.args] : [launch.url]);
  return String(Number(whole.split('.').at(-1)) % 251);
}

export const fingerprintOf = (launch: Launch): string => `${fingerprint(maskedTarget(launch))}/${roughPrintOf(launch)}`;

/** The first half depends on what is masked, so only a second tells that this is another command or address. */
export const mayBeFingerprintOf = (stored: string, launch: Launch): boolean =>
  [undefined, roughPrintOf(launch)].includes(stored.split('/')[1]);
