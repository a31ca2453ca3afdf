import type { Power } from '../contract/access';
import { say, type Message } from '../messages';
import type { PowerPath } from './paths';

/** The terminal's backend, if every one of these paths ends there. */
export const sandboxOfAll = (paths: readonly PowerPath[]): string | undefined =>
  paths.every(({ sandbox }) => sandbox) ? paths[0]?.sandbox : undefined;

/** A power in words, with where it applies, as in "run commands on this machine". */
export function deedOf(paths: readonly PowerPath[], wanted: Power): Message {
  const sandbox = sandboxOfAll(paths.filter(({ power }) => power === wanted));
  return say(`deed.${wanted}`, {
    where: sandbox ? 'sandbox' : 'host',
    place: say(sandbox ? (sandbox === 'ssh' ? 'place.ssh' : 'place.sandbox') : 'place.host'),
  });
}

/** A caller with a shell on this machine has every other power too, so only the shell is named. */
export const deedsOf = (paths: readonly PowerPath[], powers: readonly Power[]): Message[] =>
  (powers.includes('shell') && paths.some(({ power, sandbox }) => power === 'shell' && !sandbox)
    ? (['shell'] as const)
    : powers
  ).map((power) => deedOf(paths, power));
