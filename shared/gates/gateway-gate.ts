// The second of Hermes' gates, which is the same for every platform.
import { hasRule } from '../catalog/catalog';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import type { Bot } from './gateways';
import { isInGroup, listed, openedBy, pairedIn, spellingsOn, STRANGER, withoutDomain, type Caller } from './lists';
import { groupSenders, hasPolicies, policyGate, policyOf } from './policies';
import { filled, idsOf, prefixOf, wordIn, type Setting } from './settings';
import { anyOf, no, step, unsure, yes, type Maybe, type GateVerdict } from './verdict';

const CHAT_LISTS = new Map([
  ['telegram', 'TELEGRAM_GROUP_ALLOWED_CHATS'],
  ['qqbot', 'QQ_GROUP_ALLOWED_USERS'],
]);
const WITH_BOTS = ['discord', 'feishu', 'slack', 'telegram'];

const present = (...settings: (Setting | undefined | false)[]): Setting[] => settings.flatMap((each) => each || []);

/** The lists of chats whose every member is admitted. */
function openChatLists({ platform, own, extra }: Bot): Setting[] {
  const name = CHAT_LISTS.get(platform);
  return present(name !== undefined && own(name), filled(extra('group_allowed_chats')));
}

export function botsAllowed({ platform, own }: Bot): GateVerdict | undefined {
  const setting = WITH_BOTS.includes(platform) ? own(`${prefixOf(platform)}_ALLOW_BOTS`) : undefined;
  if (!setting || !['mentions', 'all'].includes(wordIn(setting))) return undefined;
  return yes(say('gate.bots', { setting: setting.name }), setting);
}

const hasRevisedLists = ({ profile }: Bot) => hasRule(profile.snapshot.saved.catalog, 'revisedAllowLists');

/** The gateway's rules for when no variable lists anybody. */
function withoutLists(bot: Bot, caller: Caller): Maybe[] {
  const inGroup = isInGroup(caller);
  const isByList = hasPolicies(bot) && policyOf(bot, inGroup).word === 'allowlist';
  if (isByList || (inGroup && groupSenders(bot, caller.chat))) return [policyGate(bot, caller)];
  const list = filled(bot.extra(inGroup ? 'group_allow_from' : 'allow_from'));
  const users = hasRevisedLists(bot) && filled(bot.extra('allowed_users'));
  return [
    users && listed(users, 'user', [caller.user]),
    list
      ? listed(list, 'user', [caller.user])
      : no(say('gate.no-list', { name: `${prefixOf(bot.platform)}_ALLOWED_USERS` })),
    openedBy(bot.variable('GATEWAY_ALLOW_ALL_USERS')),
  ];
}

export const matchesDisplayNames = (bot: Bot): boolean => bot.platform === 'simplex' && !hasRevisedLists(bot);

function byLists(bot: Bot, caller: Caller): Maybe[] {
  const { platform, variable } = bot;
  const { user, chat, chatType } = caller;
  const inGroup = chatType === 'group' || chatType === 'forum';
  const groupUsers = inGroup && platform === 'telegram' && variable('TELEGRAM_GROUP_ALLOWED_USERS');
  const chats = inGroup && CHAT_LISTS.has(platform) && variable(CHAT_LISTS.get(platform) ?? '');
  const lists = present(variable(`${prefixOf(platform)}_ALLOWED_USERS`), groupUsers, variable('GATEWAY_ALLOWED_USERS'));
  const [first] = present(...lists, chats);
  if (!first) return withoutLists(bot, caller);

  const ids = hasRevisedLists(bot) ? [user] : [user, withoutDomain(user)];
  const flag = variable('GATEWAY_ALLOW_ALL_USERS');
  const cancelled = flag && openedBy(flag) && say('gate.open.cancelled', { flag: flag.name, setting: first.name });
  return [
    ...lists.map((list) => listed(list, 'user', ids, spellingsOn(bot))),
    chats && listed(chats, 'chat', [chat]),
    // A negative id in TELEGRAM_GROUP_ALLOWED_USERS is a chat's, and admits everyone in that chat.
    groupUsers && chat.startsWith('-') && idsOf(groupUsers).has(chat) && listed(groupUsers, 'chat', [chat]),
    matchesDisplayNames(bot) && user !== STRANGER && unsure(say('gate.display-names', { setting: first.name }), first),
    cancelled && { passes: false, steps: [step('info', cancelled, flag)] },
  ];
}

/**
 * The gateway's verdict. `serving` is the profile whose pairings count. `vouched` is the Discord adapter's verdict,
 * which the gateway accepts while roles are set.
 */
export const gatewayGate = (bot: Bot, caller: Caller, serving: Profile, vouched?: Maybe): GateVerdict =>
  anyOf(
    ...(isInGroup(caller) ? openChatLists(bot) : []).map((list) => listed(list, 'chat', [caller.chat])),
    caller.isBot && botsAllowed(bot),
    ...(caller.user === ''
      ? [no(say('gate.no-sender'))]
      : [
          openedBy(bot.variable(`${prefixOf(bot.platform)}_ALLOW_ALL_USERS`)),
          vouched,
          pairedIn(serving, bot, caller.user),
          ...byLists(bot, caller),
        ]),
  );
