// The chats and people to try on a bot's gates: all that its settings name, grouped by what the gates can tell apart.
import { mappingAt } from '../config/data';
import { memo, memoByIdentity } from '../memo';
import type { ChatType } from '../contract/access';
import type { Profile } from '../home/profiles';
import { discordId, discordRoles } from './adapters/discord';
import { isAutomated } from './adapters/email';
import { feishuRules } from './adapters/feishu';
import { telegramTopics } from './adapters/telegram';
import { readingsOf, type Bot } from './gateways';
import { isReadInExtra, knownSettingsOf, variableOf, type Holds } from './known-settings';
import { anyCase, exactly, holdsId, pairedIn, spellingsOn, STRANGER, UNNAMED, withoutDomain } from './lists';
import type { Caller } from './lists';
import { groupSenders, hasPolicies, policyList, policySpellings } from './policies';
import { idsIn, type Setting } from './settings';

export type ChatKind = 'dm' | 'groups';
export type Chat = Omit<Caller, 'user'>;

const WITHOUT_GROUPS = ['email', 'sms', 'ntfy', 'wecom_callback'];

export const scopesOn = (platform: string): ChatKind[] =>
  WITHOUT_GROUPS.includes(platform) ? ['dm'] : ['dm', 'groups'];

/** The values that a bot has for its known settings of one kind, in the config and in variables. */
function settingsHolding({ platform, variable, own, shared, extra }: Bot, holds: Holds): (Setting | undefined)[] {
  return knownSettingsOf(platform)
    .filter((known) => known.holds === holds)
    .flatMap((known) => {
      const name = variableOf(platform, known);
      return [
        isReadInExtra(known) ? extra(known.key) : undefined,
        ...(name ? [variable(name), own(name), shared(name)] : []),
      ];
    });
}

const groupsWithRules = (bot: Bot) => [...mappingAt(bot.extra('groups')?.value, []).keys(), ...feishuRules(bot).keys()];

const chatsNamedBy = (bot: Bot): string[] => [
  ...idsIn(...settingsHolding(bot, 'chats'), hasPolicies(bot) ? policyList(bot, true) : undefined),
  // A negative id in TELEGRAM_GROUP_ALLOWED_USERS names a chat.
  ...idsIn(bot.platform === 'telegram' ? bot.variable('TELEGRAM_GROUP_ALLOWED_USERS') : undefined).filter((id) =>
    id.startsWith('-'),
  ),
  ...groupsWithRules(bot),
];

const namedChats = memoByIdentity((bot: Bot) => [...new Set(readingsOf(bot).flatMap(chatsNamedBy))]);

/** One chat of each kind that the settings tell apart, or only the one that `only` names. */
export function chatsToTry(bot: Bot, scope: ChatKind, only: Partial<Chat> = {}): Chat[] {
  const { platform } = bot;
  const inGroups: ChatType[] = platform === 'discord' ? ['group', 'thread'] : ['group'];
  const ids = only.chat ? [only.chat] : [STRANGER, ...(scope === 'dm' ? [] : [...namedChats(bot), UNNAMED])];
  const threads = only.thread ? [only.thread] : [undefined, ...idsIn(...readingsOf(bot).map(telegramTopics))];
  return (scope === 'dm' ? (['dm'] as const) : inGroups).flatMap((chatType) =>
    ids.flatMap((chat) => threads.map((thread) => ({ platform, chatType, chat, thread, guild: only.guild }))),
  );
}

/** The senders whom no list names: anybody, one with a listed role, and another bot. */
export const unlistedSenders = (bot: Bot): Partial<Caller>[] => [
  {},
  { roles: idsIn(...readingsOf(bot).map(discordRoles)) },
  { isBot: true },
];

const listsOfPeopleIn = (bot: Bot) => [
  ...settingsHolding(bot, 'users'),
  bot.variable('GATEWAY_ALLOWED_USERS'),
  bot.extra('allowed_users'),
  hasPolicies(bot) ? policyList(bot, false) : undefined,
  ...groupsWithRules(bot).map((chat) => groupSenders(bot, chat)),
  ...[...feishuRules(bot).values()].flatMap(({ allowlist, blacklist }) => [allowlist, blacklist]),
];

const listsOfPeople = memoByIdentity((bot: Bot): Setting[] =>
  [...new Set(readingsOf(bot).flatMap(listsOfPeopleIn))].flatMap((list) => list ?? []),
);

/** All that the gates can see of a person besides pairings: which lists hold the id, and in which spelling. */
const placesInLists = memoByIdentity((bot: Bot) => {
  const spellings = [...new Set([exactly, anyCase, discordId, spellingsOn(bot), policySpellings(bot)])];
  return memo((id: string) => {
    const found = listsOfPeople(bot).flatMap((list) => [
      ...spellings.map((spell) => holdsId(list, [id], spell)),
      holdsId(list, [withoutDomain(id)], exactly),
    ]);
    return [...found, isAutomated(id)].map(Number).join('');
  });
});

/** People whom the gates cannot tell apart, so that trying the first answers for all. */
export type Alike = readonly [string, ...string[]];

const sortedPeople = memoByIdentity((bot: Bot) =>
  memo((serving: Profile | undefined): readonly Alike[] => {
    const { platform, profile, gateway } = bot;
    const paired = serving?.records.pairings.flatMap((each) => (each.platform === platform ? each.id : [])) ?? [];
    // Discord's adapter also reads the pairings of the bot's profile and of the gateway's.
    const stores = [serving, ...(platform === 'discord' ? [profile, gateway.launch] : [])].flatMap(
      (each) => each ?? [],
    );
    const bySort = new Map<string, [string, ...string[]]>();
    for (const id of new Set([...idsIn(...listsOfPeople(bot)), ...paired])) {
      // Telegram's ids are numbers, so an entry such as `@ana` matches nobody.
      if (platform === 'telegram' && !/^\d+$/u.test(id)) continue;
      const sort = `${placesInLists(bot)(id)} ${stores.map((store) => pairedIn(store, bot, id)?.passes).join()}`;
      const alike = bySort.get(sort);
      if (alike) alike.push(id);
      else bySort.set(sort, [id]);
    }
    return [...bySort.values()];
  }),
);

/**
 * Everyone whom a list or a pairing names, in groups that the gates treat alike. `serving` is the profile whose
 * pairings count.
 */
export const peopleAlike = (bot: Bot, serving: Profile): readonly Alike[] =>
  sortedPeople(bot)(serving.records.pairings.length > 0 ? serving : undefined);
