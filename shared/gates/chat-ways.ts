// Who gets in through a bot. Each answer comes from trying senders on the gates, so the two cannot disagree.
import { mappingAt } from '../config/data';
import { WHO, type ChatType, type Step, type Who } from '../contract/access';
import { say } from '../messages';
import { chatFilter, discordRoles, discordUsers, telegramTopics, trustsAnyFrom } from './adapter-gates';
import { admissionBy, chatTypeOf } from './admission';
import { openChatLists } from './gateway-gate';
import type { Bot } from './gateways';
import { STRANGER, type Caller } from './lists';
import { groupSenders, hasPolicies, policyList } from './policies';
import { routeFor, type Route } from './routes';
import { extraSetting, idsOf, prefixOf, type Setting } from './settings';
import { distinct, step } from './verdict';
import { columnIn, type Commands, type WayIn } from './way';

type Scope = 'dm' | 'groups';
type Chat = Omit<Caller, 'user'>;
interface Audience {
  readonly who: Who;
  readonly steps: readonly Step[];
}

/** Only the members of a workspace can write to its bot. */
const WORKSPACES = ['slack', 'mattermost', 'wecom', 'wecom_callback'];
/** Somebody, or some chat, that only a name or an unreadable file could stand for. */
const UNNAMED = ',,';

const idsIn = (...lists: (Setting | undefined)[]): string[] =>
  [...new Set(lists.flatMap((list) => (list ? [...idsOf(list)] : [])))].filter((id) => id !== '*');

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

/** One chat of each sort that the settings tell apart, among those that the route takes. */
function chatsToTry(bot: Bot, scope: Scope, route?: Route): Chat[] {
  const { platform, gateway } = bot;
  const others: ChatType[] = platform === 'discord' ? ['group', 'thread'] : ['group'];
  const ids = route?.chat ? [route.chat] : [STRANGER, ...(scope === 'dm' ? [] : [...namedChats(bot), UNNAMED])];
  const threads = route?.thread ? [route.thread] : [undefined, ...idsIn(telegramTopics(bot))];
  return (scope === 'dm' ? (['dm'] as const) : others)
    .flatMap((chatType) =>
      ids.flatMap((chat) => threads.map((thread) => ({ platform, chatType, chat, thread, guild: route?.guild }))),
    )
    .filter((chat) => route?.chat || routeFor(gateway.routes, { ...chat, user: STRANGER }) === route);
}

function forgeable(bot: Bot): Step | undefined {
  const cause = trustsAnyFrom(bot);
  return cause && step('unknown', say('way.forgeable', { setting: cause.name }), cause);
}

function audienceOf(bot: Bot, scope: Scope, route?: Route): Audience | undefined {
  const chats = chatsToTry(bot, scope, route);
  const [anyChat] = chats;
  if (!anyChat) return undefined;
  let doubt: readonly Step[] | undefined;
  const firstIn = (where: readonly Chat[], people: readonly Partial<Caller>[]) => {
    for (const chat of where) {
      for (const person of people) {
        const { passes, steps } = admissionBy(bot, { ...chat, user: STRANGER, roles: [], ...person }, route);
        if (passes) return steps;
        if (passes === null && chat.chat !== UNNAMED) doubt ??= steps;
      }
    }
    return undefined;
  };
  const found = (who: Who, steps?: readonly Step[]) => steps && { who, steps };

  // A direct message on Telegram has its sender's id.
  const only = bot.platform === 'telegram' && scope === 'dm' ? route?.chat : undefined;
  if (only) {
    const { passes, steps } = admissionBy(bot, { ...anyChat, user: only }, route);
    return { who: passes === null ? 'unknown' : passes ? 'listed' : 'nobody', steps };
  }
  const isBounded = WORKSPACES.includes(bot.platform) || Boolean(route?.guild ?? route?.thread);
  const anywhere = chats.filter(({ chat }) => chat === STRANGER);
  const open = found(isBounded ? 'group' : 'anyone', firstIn(anywhere, [{}]));
  const members = open ?? found('group', firstIn(chats, [{}, { roles: idsIn(discordRoles(bot)) }, { isBot: true }]));
  const strangers = members ?? found('unknown', doubt);
  if (strangers) return strangers;

  const people = [...namedPeople(bot, route), UNNAMED].map((user) => ({ user }));
  const listed = firstIn(chats, people) ?? doubt;
  const forged = listed && forgeable(bot);
  if (listed && forged) return { who: 'unknown', steps: [...listed, forged] };
  return (
    found('listed', listed) ?? { who: 'nobody', steps: admissionBy(bot, { ...anyChat, user: STRANGER }, route).steps }
  );
}

/** Each list of admins guards only its own scope, and only the gateway's profile has a say. */
function commandsIn({ gateway, platform }: Bot, scope: Scope): Commands {
  const setting = (key: string) => extraSetting(gateway.launch.snapshot, platform, key);
  const admins = setting(scope === 'dm' ? 'allow_admin_from' : 'group_allow_admin_from');
  if (!admins || idsOf(admins).size === 0) return { kind: 'all' };
  const own = scope === 'dm' ? idsIn(setting('user_allowed_commands')) : [];
  const names = own.length > 0 ? own : idsIn(setting('group_user_allowed_commands'));
  return {
    kind: 'admins',
    admins: [...idsOf(admins)],
    open: ['help', 'whoami', ...names.map((name) => name.replace(/^\/+/u, '').toLowerCase())],
    step: step('info', say('way.admins', { setting: admins.name }), admins),
  };
}

function scopesOf({ profile, platform }: Bot, route?: Route): Scope[] {
  if (platform === 'email' || platform === 'sms') return ['dm'];
  const type = route?.guild ? 'group' : route?.chat && chatTypeOf(profile, platform, route.chat);
  return type ? [type === 'dm' ? 'dm' : 'groups'] : ['dm', 'groups'];
}

function waysOf(bot: Bot, route?: Route): WayIn[] {
  const { platform, gateway } = bot;
  const profile = route ? gateway.served.get(route.profile) : bot.profile;
  const id = route && (route.chat ?? route.thread ?? route.guild);
  const known = bot.profile.records.chats.find((chat) => chat.id === id && chat.platform === platform);
  const ways = scopesOf(bot, route).flatMap((chats): WayIn[] => {
    const audience = audienceOf(bot, chats, route);
    if (!audience) return [];
    const serving = profile ?? bot.profile;
    const part = route?.chat ? `chat/${route.chat}` : chats === 'groups' ? chats : undefined;
    const commands = audience.who === 'nobody' ? ({ kind: 'none' } as const) : commandsIn(bot, chats);
    const way = { platform, profile: serving, via: bot.profile, column: columnIn(serving, platform, part), commands };
    return [
      { kind: route ? 'routed' : 'platform', ...way, chats, route, id, name: known?.name ?? route?.name, ...audience },
    ];
  });
  const [dm, groups] = ways;
  if (!dm || !groups) return ways.map((way) => ({ ...way, chats: route?.chat ? undefined : way.chats }));
  const isAlike =
    dm.who === groups.who &&
    dm.column === groups.column &&
    dm.commands.kind !== 'admins' &&
    groups.commands.kind !== 'admins';
  return isAlike ? [{ ...dm, chats: undefined, steps: distinct([...dm.steps, ...groups.steps]) }] : ways;
}

/** The bot's own chats, then those that routes hand to another profile. Within each, the widest comes first. */
export const chatWays = (bot: Bot): WayIn[] =>
  [undefined, ...bot.gateway.routes.filter(({ platform }) => platform === bot.platform)].flatMap((route) =>
    waysOf(bot, route).toSorted((a, b) => WHO.indexOf(a.who) - WHO.indexOf(b.who)),
  );
