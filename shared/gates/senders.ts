// The people behind one bot, told apart as the plugin does: its owners, each list of people, and everyone else.
import { othersKey } from '../catalog/parts';
import { memoByIdentity } from '../memo';
import { listsNaming, peopleOn, type PeopleList } from '../config/people';
import { isOwner, listsUser, ownersOf } from '../config/settings';
import { hasSettings } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import type { Audience, ChatKind } from './audience';
import { adminsOf } from './commands';
import type { Bot } from './gateways';
import { idsOf, prefixOf } from './settings';
import type { WayIn } from './way';

export type Senders = Audience & Pick<WayIn, 'senders' | 'list' | 'onlyOwners'>;

/** The entries of a bot's allow-lists, a `*` included. */
export const allowListOf = memoByIdentity(({ platform, variable }: Bot): readonly string[] => {
  const lists = [`${prefixOf(platform)}_ALLOWED_USERS`, 'GATEWAY_ALLOWED_USERS'].map(variable);
  return [...new Set(lists.flatMap((list) => (list ? [...idsOf(list)] : [])))];
});

/** The one person on a bot's allow-list, who counts as its owner as long as the config names none. */
export function soleListedPerson(bot: Bot): string | undefined {
  const [only, second] = allowListOf(bot);
  return second === undefined && only !== '*' ? only : undefined;
}

/**
 * Whether a person counts as an owner, and so is never a guest in their direct messages. Someone in a list of people
 * never does.
 */
export function countsAsOwner(bot: Bot, { data }: ResolvedConfig, user: string): boolean {
  const { platform } = bot;
  const isNamed = ownersOf(data, platform).length > 0;
  const owns = isNamed ? isOwner(data, platform, user) : soleListedPerson(bot) === user;
  return owns && listsNaming(data, platform, user).length === 0;
}

/** YAML takes the plus of an unquoted phone number for a sign, so each id is tried with one too. */
const withPlus = (ids: readonly string[]): string[] => [...new Set(ids.flatMap((id) => [id, `+${id}`]))];

/** An audience of those among `ids` whom the bot admits, or none if it admits none of them. */
function admittedAmong(audience: Audience, ids: readonly string[], as: Omit<Senders, keyof Audience>): Senders[] {
  const people = ids.filter((id) => audience.admits(id));
  const steps = people[0] === undefined ? undefined : audience.admits(people[0]);
  return steps ? [{ ...audience, ...as, who: 'listed', steps, people }] : [];
}

/** Those of Hermes' admins who are neither owners nor in a list of people, and so have the limits of everyone else. */
export const otherAdmins = (admins: readonly string[], { data }: ResolvedConfig, platform: string): string[] =>
  admins.filter((id) => !isOwner(data, platform, id) && listsNaming(data, platform, id).length === 0);

/**
 * A row for anyone, or for a group, describes an ordinary member. Hermes' admins can send more chat commands than
 * such a member, so they get a row of their own. A row of listed people counts its admins' commands already.
 */
export function adminsAmong(audience: Audience, bot: Bot, config: ResolvedConfig, chats: ChatKind): Senders[] {
  if (audience.who === 'listed' || audience.who === 'nobody') return [];
  const admins = otherAdmins(adminsOf(bot.gateway.launch.snapshot, bot.platform, chats), config, bot.platform);
  const others = admins.filter((id) => !countsAsOwner(bot, config, id));
  return admittedAmong(audience, others, { senders: 'admins' });
}

/**
 * Splits those whom a bot admits by the limits that can fit them. It leaves out the lists for which `hasRow` is true.
 */
export function sendersAmong(
  audience: Audience,
  bot: Bot,
  config: ResolvedConfig,
  hasRow: (list: string) => boolean,
): Senders[] {
  if (audience.who === 'nobody') return [audience];
  const { platform } = bot;
  const { data } = config;
  const owns = (id: string) => countsAsOwner(bot, config, id);
  const named = ownersOf(data, platform);
  const lists = peopleOn(data, platform);
  const onlyOwners = audience.people?.every(owns) ?? false;
  if (onlyOwners && named.length === 0) return [{ ...audience, onlyOwners }];

  // The only person on an allow-list gets a row of their own once a limit treats them differently from the rest.
  const tellsApart = named.length + lists.length > 0 || hasSettings(config, othersKey(platform));
  const hasGuests = config.on(platform).locks.length > 0 || config.parts.some((key) => key.startsWith(`${platform}/`));
  const sole = tellsApart || hasGuests ? soleListedPerson(bot) : undefined;
  const ownerIds = withPlus(named.length > 0 || sole === undefined ? named : [sole]).filter(owns);
  const owners = admittedAmong(audience, ownerIds, { senders: 'owners', onlyOwners: true });
  if (!tellsApart && owners.length === 0) return [audience];

  const membersOf = ({ path, ids }: PeopleList) => withPlus(ids).filter((id) => listsUser(data, path, id));
  const members = lists
    .filter(({ name }) => !hasRow(name))
    .flatMap((list) => admittedAmong(audience, membersOf(list), { senders: 'people', list: list.name }));
  const apart = new Set(audience.people ? [...ownerIds, ...lists.flatMap(membersOf)] : []);
  const others = audience.people?.filter((id) => !apart.has(id));
  const everyoneElse = { ...audience, people: others, senders: 'others' } as const;
  return [...(others?.length === 0 ? [] : [everyoneElse]), ...members, ...owners];
}
