import { say, type Message } from '../messages';
import { prefixOf, WITHOUT_PEOPLE } from './known-settings';

/** These adapters drop a stranger's message before the gateway could offer a pairing code, and do not read pairings. */
const WITHOUT_PAIRING = ['email', 'line'];

const WORDINGS = {
  who: { pairing: 'who.change', noPairing: 'who.change.no-pairing' },
  sharing: { pairing: 'share.admit', noPairing: 'share.admit.no-pairing' },
} as const;

/** How to change who a chat platform admits. `where` picks the wording. */
export function howToAdmit(platform: string, where: keyof typeof WORDINGS = 'who'): Message | undefined {
  if (WITHOUT_PEOPLE.includes(platform)) return undefined;
  const values = { name: `${prefixOf(platform)}_ALLOWED_USERS` };
  return say(WORDINGS[where][WITHOUT_PAIRING.includes(platform) ? 'noPairing' : 'pairing'], values);
}
