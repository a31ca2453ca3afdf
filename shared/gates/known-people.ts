import { memo } from '../memo';
import type { KnownPerson } from '../contract/access';
import { directChatHasUsersId, isId } from '../contract/ids';
import type { Profile } from '../home/profiles';
import { gatewaysOf } from './gateways';
import { allowListOf } from './senders';

/**
 * The people whom Hermes knows on a platform, from its pairings, its direct chats and the allow-list. Named ones come
 * first.
 */
export function knownPeople(profiles: readonly Profile[], platform: string): KnownPerson[] {
  const open = profiles.find(({ isOpen }) => isOpen);
  const gateway = open && gatewaysOf(profiles).get(open.name);
  const bots = gateway?.bots.filter(
    (bot) => bot.platform === platform && (bot.profile === open || bot.profile === gateway.launch),
  );
  const homes = [...new Set([open, ...(bots ?? []).map(({ profile }) => profile)])].flatMap((each) => each ?? []);
  const chats = homes.flatMap(({ snapshot }) => (snapshot.kind === 'ready' ? snapshot.facts.chats : []));
  const found: KnownPerson[] = [
    ...(bots ?? []).flatMap((bot) => allowListOf(bot).map((id) => ({ id }))),
    ...chats.filter((chat) => chat.platform === platform && chat.type === 'dm' && directChatHasUsersId(platform)),
    ...homes.flatMap(({ records }) => records.pairings.filter((pairing) => pairing.platform === platform)),
  ];
  const names = new Map<string, string | undefined>();
  for (const { id, name } of found) {
    if (isId(platform, 'user', id)) names.set(id, (name !== id && name) || names.get(id));
  }
  return [...names]
    .map(([id, name]) => ({ id, name }))
    .toSorted((a, b) => Number(!a.name) - Number(!b.name) || (a.name ?? '').localeCompare(b.name ?? ''));
}

/** Looks up the name by which Hermes knows a person. */
export function personNames(profiles: readonly Profile[]): (platform: string, id: string) => string | undefined {
  const namesOn = memo(
    (platform: string) => new Map(knownPeople(profiles, platform).map(({ id, name }) => [id, name])),
  );
  return (platform, id) => namesOn(platform).get(id);
}
