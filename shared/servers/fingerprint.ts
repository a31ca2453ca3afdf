// Tells whether a stored listing is still of the same command or address.
import type { Launch } from './launch';
import { isSecretLikeFlag, maskedTarget } from './mask';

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

const hasSecretLikeFlag = (launch: Launch): boolean =>
  launch.transport === 'stdio' &&
  [launch.command, ...launch.args]
    .flatMap((word) => word.split(/\s+/u))
    .some((word, at, words) => isSecretLikeFlag(word, words[at - 1] ?? ''));

/** One with a dot, or of such a flag, may be from a release that masked less, so only its second half is compared. */
export function isFingerprintOf(fingerprint: unknown, launch: Launch): fingerprint is string {
  if (typeof fingerprint !== 'string') return false;
  const isRough = fingerprint.includes('.') || hasSecretLikeFlag(launch);
  return isRough
    ? fingerprint.split(/[.-]/u)[1] === String(roughPrintOf(launch))
    : fingerprint === fingerprintOf(launch);
}
