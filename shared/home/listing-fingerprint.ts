// Tells whether a stored listing is still of the same command or address.
import type { Launch } from '../config/launch/launch';
import { maskedTarget } from '../config/launch/mask';

function checksum(words: readonly string[], modulus: number): number {
  const text = JSON.stringify(words);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 131 + text.charCodeAt(at)) % modulus;
  return sum;
}

/** The hidden values count for less than a byte: enough to notice a change, too little to recover one. */
const roughPrintOf = (launch: Launch): number =>
  checksum(launch.transport === 'stdio' ? [launch.command, ...launch.args] : [launch.url], 251);

export const fingerprintOf = (launch: Launch): string =>
  `${checksum(maskedTarget(launch), 2 ** 31 - 1)}-${roughPrintOf(launch)}`;

/** The first half depends on what is masked, so only the second tells that this is another command or address. */
export const mayBeFingerprintOf = (fingerprint: string, launch: Launch): boolean =>
  fingerprint.split(/\D/u)[1] === String(roughPrintOf(launch));
