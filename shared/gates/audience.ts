// Who gets in through a bot. Each answer comes from trying senders on the gates, so the two cannot disagree.
import { mappingAt } from '../config/data';
import type { ChatType, Step, Who } from '../contract/access';
import { say } from '../messages';
import { chatFilter, discordRoles, discordUsers, telegramTopics, trustsAnyFrom } from './adapter-gates';
import { admissionBy } from './admission';
import { openChatLists } from './gateway-gate';
import type { Bot } from './gateways';
import { STRANGER, type Caller } from './lists';
import { groupSenders, hasPolicies, policyList } from './policies';
import { routeFor, type Route } from './routes';
import { idsIn, prefixOf } from './settings';
import { step } from './verdict';

export type Scope = 'dm' | 'groups';
type Chat = Omit<Caller, 'user'>;

/** Some of a bot's chats: those of a route, one chat, or all that are left. */
export interface Slice {
  readonly route?: Route;
  readonly chat?: string;
  readonly thread?: string;
  /** Chats that are slices of their own. */
  readonly apart?: ReadonlySet<string>;
}

export interface Audience {
  readonly who: Who;
  readonly steps: readonly Step[];
  /** Those who are `listed`, if files name them all. */
  readonly people?: readonly string[];
  /** Why one person gets in, if they may. */
  admits(user: string): readonly Step[] | undefined;
}

/** Only the members of a workspace can write to its bot. */
const WORKSPACES = ['slack', 'mattermost', 'wecom', 'wecom_callback'];
/** Somebody, or some chat, that only a name or an unreadable file could stand for. */
const UNNAMED = ',,';

function namedChats(bot: Bot): string[] {
  const groupUsers = bot.platform === 'telegram' ? bot.variable('TELEGRAM_GROUP_ALLOWED_USERS') : undefined;
  const inherited = bot.variable(`${prefixOf(bot.platform)}_GROUP_ALLOWED_CHATS`);
  return [
    ...idsIn(...openChatLists(bot), inherited, chatFilter(bot), hasPolicies(bot) ? policyList(bot, true) : undefined),
    ...idsIn(groupUsers).filter((id) => id.startsWith('-')),
    ...mappingAt(bot.extra('groups')?.value, []).keys(),
  ];
}

function namedPeople(bot: Bot, route?: Route): string[] {
  const { platform, variable, extra, gateway, profile } = bot;
  const prefix = prefixOf(platform);
  const lists = [
    ...[`${prefix}_ALLOWED_USERS`, `${prefix}_GROUP_ALLOWED_USERS`, 'GATEWAY_ALLOWED_USERS'].map(variable),
    ...['allow_from', 'group_allow_from', 'allowed_users'].map(extra),
    ...[...mappingAt(extra('groups')?.value, []).keys()].map((chat) => groupSenders(bot, chat)),
    platform === 'discord' ? discordUsers(bot) : undefined,
    hasPolicies(bot) ? policyList(bot, false) : undefined,
  ];
  const serving = (route && gateway.served.get(route.profile)) ?? profile;
  const paired = serving.records.pairings.flatMap((each) => (each.platform === platform ? each.id : []));
  // Telegram's ids are numbers, so a handle is nobody's.
  return [...idsIn(...lists), ...paired].filter((id) => platform !== 'telegram' || /^\d+$/u.test(id));
}

/** One chat of each sort that the settings tell apart. */
function chatsToTry(bot: Bot, scope: Scope, { route, chat: only, thread: topic, apart }: Slice): Chat[] {
  const { platform, gateway } = bot;
  const others: ChatType[] = platform === 'discord' ? ['group', 'thread'] : ['group'];
  const ids = only ? [only] : [STRANGER, ...(scope === 'dm' ? [] : [...namedChats(bot), UNNAMED])];
  const threads = topic ? [topic] : [undefined, ...idsIn(telegramTopics(bot))];
  return (scope === 'dm' ? (['dm'] as const) : others)
    .flatMap((chatType) =>
      ids.flatMap((chat) => threads.map((thread) => ({ platform, chatType, chat, thread, guild: route?.guild }))),
    )
    .filter(({ chat }) => !apart?.has(chat))
    .filter((chat) => route?.chat || routeFor(gateway.routes, { ...chat, user: STRANGER }) === route);
}

/** Undefined if routes take all of the slice's chats. */
export function audienceOf(bot: Bot, scope: Scope, slice: Slice): Audience | undefined {
  const { route } = slice;
  const chats = chatsToTry(bot, scope, slice);
  const [anyChat] = chats;
  if (!anyChat) return undefined;
  /** Why one of these people passes, or with `null` why that cannot be told. */
  function firstIn(where: readonly Chat[], people: readonly Partial<Caller>[], wanted: true | null = true) {
    for (const chat of where) {
      for (const person of people) {
        const { passes, steps } = admissionBy(bot, { ...chat, user: STRANGER, roles: [], ...person }, route);
        if (passes === wanted && (passes || chat.chat !== UNNAMED)) return steps;
      }
    }
    return undefined;
  }
  // A direct message on Telegram has its sender's id.
  const only = bot.platform === 'telegram' && scope === 'dm' ? slice.chat : undefined;
  const admits = (user: string) =>
    (only ?? user) === user ? (firstIn(chats, [{ user }]) ?? firstIn(chats, [{ user }], null)) : undefined;
  const found = (who: Who, steps?: readonly Step[]) => steps && { who, steps, admits };

  const isBounded = WORKSPACES.includes(bot.platform) || Boolean(route?.guild ?? route?.thread);
  const anywhere = chats.filter(({ chat }) => chat === STRANGER);
  const members = [{}, { roles: idsIn(discordRoles(bot)) }, { isBot: true }];
  const strangers =
    !only &&
    (found(isBounded ? 'group' : 'anyone', firstIn(anywhere, [{}])) ??
      found('group', firstIn(chats, members)) ??
      found('unknown', firstIn(chats, members, null)));
  if (strangers) return strangers;

  const people = (only ? [only] : [...new Set(namedPeople(bot, route)), UNNAMED]).filter(admits);
  const steps = people[0] === undefined ? undefined : admits(people[0]);
  if (!steps) return found('nobody', admissionBy(bot, { ...anyChat, user: only ?? STRANGER }, route).steps);
  const trust = trustsAnyFrom(bot);
  if (trust) return found('unknown', [...steps, step('unknown', say('way.forgeable', { setting: trust.name }), trust)]);
  return { who: 'listed', steps, admits, people: people.includes(UNNAMED) ? undefined : people };
}
