// Tells whether a stored listing is still of the same command or address.
import type { Launch } from './launch';
import { maskedTarget } from './mask';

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

/** One with a dot was made when less was masked, so only its second half can be compared. */
export const isFingerprintOf = (fingerprint: unknown, launch: Launch): fingerprint is string =>
  typeof fingerprint === 'string' &&
  (fingerprint === fingerprintOf(launch) || fingerprint.endsWith(`.${roughPrintOf(launch)}`));
