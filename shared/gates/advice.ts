import { say, type Message } from '../messages';
import { prefixOf, WITHOUT_PEOPLE } from './known-settings';

/** These adapters drop a stranger's message before the gateway could offer a pairing code, and do not read pairings. */
const WITHOUT_PAIRING = ['email', 'line'];

/** How to change who a chat platform admits. */
export function howToAdmit(platform: string): Message | undefined {
  if (WITHOUT_PEOPLE.includes(platform)) return undefined;
  const values = { name: `${prefixOf(platform)}_ALLOWED_USERS` };
  return say(WITHOUT_PAIRING.includes(platform) ? 'who.change.no-pairing' : 'who.change', values);
}
