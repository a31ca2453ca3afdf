// How a caller is looked up in a list, a flag or the pairings.
import { memoByIdentity } from '../memo';
import type { ChatType, Sender } from '../contract/access';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import type { Bot } from './gateways';
import { idsOf, isOn, type Setting } from './settings';
import { no, unsure, yes, type GateVerdict } from './verdict';

export type Caller = Sender & { readonly chatType: ChatType };

/** A made-up id for a person or chat that no list names. Commas separate a list's entries, so no entry can equal it. */
export const STRANGER = ',';
/** A made-up id for a chat that no limit names. It starts with D, so that on Slack it can be a direct message's. */
export const ANY_CHAT = `D${STRANGER}`;

/** The id of a person or chat that a list may name in a way that Toolboard cannot follow, such as by a user name. */
export const UNNAMED = ',,';

/** Whether the gateway treats a chat as a group. It does not for a Discord thread. */
export const isInGroup = ({ chatType }: Caller): boolean => chatType !== 'dm' && chatType !== 'thread';

/** Gives the forms of an id. A list's entry matches a caller if the two have a form in common. */
export type Spellings = (id: string) => readonly string[];

export const exactly: Spellings = (id) => [id];
export const anyCase: Spellings = (id) => [id.toLowerCase()];

/** An id without its domain, because Hermes 0.20 also admits `ann@example.org` where a list has `ann`. */
export const withoutDomain = (id: string): string => id.replace(/@.*/su, '');

const bareNumber = (id: string) => id.replace('+', '').replace(/[:@].*/su, '');

const whatsAppSpellings = memoByIdentity(({ records }: Profile): Spellings => {
  const aliases = new Map<string, string[]>();
  for (const [id, other] of records.aliases) aliases.set(id, [...(aliases.get(id) ?? []), other]);
  return (id) => {
    const found = new Set([bareNumber(id)]);
    for (const each of found) for (const other of aliases.get(each) ?? []) found.add(bareNumber(other));
    return [...found];
  };
});

export const spellingsOn = ({ platform, profile }: Bot): Spellings =>
  platform.startsWith('whatsapp') ? whatsAppSpellings(profile) : exactly;

const entriesOf = memoByIdentity((list: Setting) =>
  memoByIdentity((spell: Spellings) => new Set([...idsOf(list)].flatMap(spell))),
);

const withheld = (setting: Setting) => unsure(say('gate.withheld', { setting: setting.name }), setting);

export function holdsId(list: Setting, ids: readonly string[], spell: Spellings): boolean {
  const entries = entriesOf(list)(spell);
  return ids.some((id) => spell(id).some((spelt) => entries.has(spelt)));
}

/** Whether a list holds one of these ids of a person or a chat, where `*` is an id like any other. */
export function namedIn(list: Setting, what: 'user' | 'chat', ids: readonly string[], spell = exactly): GateVerdict {
  if (list.value === undefined) return withheld(list);
  const values = { setting: list.name, what };
  return holdsId(list, ids, spell) ? yes(say('gate.list.has', values), list) : no(say('gate.list.lacks', values), list);
}

/** Whether a list holds one of these ids, or a `*` that stands for all. */
export const listed: typeof namedIn = (list, what, ids, spell) =>
  idsOf(list).has('*')
    ? yes(say('gate.list.wildcard', { setting: list.name, what }), list)
    : namedIn(list, what, ids, spell);

/** The verdict of a flag that admits everyone. A flag that is off or not set gives none. */
export function openedBy(flag: Setting | undefined): GateVerdict | undefined {
  if (flag && flag.value === undefined) return withheld(flag);
  return flag && isOn(flag) ? yes(say('gate.open', { setting: flag.name }), flag) : undefined;
}

const pairingsOf = memoByIdentity(({ records }: Profile) =>
  memoByIdentity(
    (spell: Spellings) =>
      new Map(records.pairings.flatMap((each) => spell(each.id.trim()).map((id) => [`${each.platform} ${id}`, each]))),
  ),
);

/** The verdict of a profile's pairings. They give none for a person who is surely not paired. */
export function pairedIn(profile: Profile, bot: Bot, user: string): GateVerdict | undefined {
  const { platform } = bot;
  if (user === STRANGER) return undefined;
  const spell = spellingsOn(bot);
  const pairing = spell(user)
    .map((id) => pairingsOf(profile)(spell).get(`${platform} ${id}`))
    .find(Boolean);
  if (pairing) return yes(say('gate.paired', { profile: profile.name }), pairing);
  const unread = profile.records.unreadable.find(({ kind, key = platform }) => kind === 'pairings' && key === platform);
  return unread && unsure(say('gate.unreadable', { file: unread.file }), unread);
}
