// Who may write to the bot. "Share this bot" never changes that, and only tells of it.
import { WHO } from '../contract/access';
import { audienceOf, type Audience } from '../gates/audience';
import type { Bot } from '../gates/gateways';
import { say, type Message } from '../messages';

/** The audiences of a bot's direct messages and of its groups, the widest first. */
export const audiencesOf = (bot: Bot): Audience[] =>
  (['dm', 'groups'] as const)
    .flatMap((scope) => audienceOf(bot, scope, {}) ?? [])
    .toSorted((a, b) => WHO.indexOf(a.who) - WHO.indexOf(b.who));

/** How many people may write to the bot besides the `named` ones. */
export function whoElseMayWrite(audiences: readonly Audience[], named: readonly string[]): Message {
  const who = audiences[0]?.who ?? 'nobody';
  if (who !== 'listed' && who !== 'nobody') return say('share.others.unlisted', { who });
  const listed = audiences.filter((each) => each.who === 'listed');
  if (listed.some(({ people }) => !people)) return say('share.others.unlisted', { who: 'unknown' });
  const others = new Set(listed.flatMap(({ people = [] }) => people).filter((id) => !named.includes(id)));
  return say('share.others.listed', { count: others.size });
}
