// The first of Hermes' gates: what each platform's adapter checks before the gateway sees a message.
import { YES } from '../host/surroundings';
import { say } from '../messages';
import { botsAllowed, gatewayGate } from './gateway-gate';
import type { Bot } from './gateways';
import { anyCase, isInGroup, listed, openedBy, pairedIn, spellingsOn, STRANGER } from './lists';
import type { Caller, Spellings } from './lists';
import { hasPolicies, policyGate, policyOf } from './policies';
import { configSetting, filled, gatewaySetting, idsOf, isOn, wordIn, type Setting } from './settings';
import { allOf, anyOf, no, unsure, yes, type Maybe, type Verdict } from './verdict';

type Gate = (bot: Bot, caller: Caller) => Maybe;

const keyOrVariable = (bot: Bot, key: string) =>
  filled(bot.extra(key) ?? bot.own(`${bot.platform}_${key}`.toUpperCase()));
const variableOrKey = (bot: Bot, key: string, suffix = key) =>
  bot.own(`${bot.platform}_${suffix}`.toUpperCase()) ?? filled(bot.extra(key));

const CHAT_FILTERS = new Map([
  ['telegram', 'allowed_chats'],
  ['dingtalk', 'allowed_chats'],
  ['slack', 'allowed_channels'],
  ['mattermost', 'allowed_channels'],
  ['matrix', 'allowed_rooms'],
]);

/** The list outside which the bot ignores groups. It admits nobody by itself. */
export function chatFilter(bot: Bot): Setting | undefined {
  if (bot.platform === 'discord') return variableOrKey(bot, 'allowed_channels');
  if (bot.platform === 'signal') return bot.gateway.variable('SIGNAL_GROUP_ALLOWED_USERS');
  const key = CHAT_FILTERS.get(bot.platform);
  return key === undefined ? undefined : keyOrVariable(bot, key);
}

const chatIds = ({ chat, parentChat = chat }: Caller) => [chat, parentChat, chat.replace(/^group:/u, '')];

const inChats: Gate = (bot, caller) => {
  const list = caller.chatType !== 'dm' && chatFilter(bot);
  return list && listed(list, 'chat', chatIds(caller));
};

const ignoredBy = (list: Setting | undefined, ids: readonly string[]): Maybe =>
  list && ids.some((id) => idsOf(list).has(id)) && no(say('gate.ignored', { setting: list.name }), list);

const TELEGRAM_LISTS = ['ALLOWED_USERS', 'GROUP_ALLOWED_USERS', 'GROUP_ALLOWED_CHATS']
  .map((suffix) => `TELEGRAM_${suffix}`)
  .concat('GATEWAY_ALLOWED_USERS');

/** Where strangers are offered a pairing code, Telegram's adapter leaves direct messages to the gateway. */
function offersPairing({ extra, own, gateway, profile }: Bot): boolean {
  const behavior = extra('unauthorized_dm_behavior');
  if (behavior || gateway.multiplexing) return wordIn(behavior) === 'pair';
  if (wordIn(gatewaySetting(profile.snapshot, 'unauthorized_dm_behavior')) === 'ignore') return false;
  const policy = wordIn(extra('dm_policy'));
  return policy === 'pairing' || (!['allowlist', 'disabled'].includes(policy) && !TELEGRAM_LISTS.some(own));
}

const telegramSender: Gate = (bot, caller) => {
  if (caller.chatType === 'dm' && offersPairing(bot)) return undefined;
  const list = bot.extra(isInGroup(caller) ? 'group_allow_from' : 'allow_from');
  if (list) return listed(list, 'user', [caller.user]);
  const asksGateway = [...TELEGRAM_LISTS, 'TELEGRAM_ALLOW_ALL_USERS', 'GATEWAY_ALLOW_ALL_USERS'].some(bot.own);
  return asksGateway && gatewayGate(bot, { ...caller, isBot: false }, bot.profile);
};

export const telegramTopics = (bot: Bot): Setting | undefined =>
  bot.platform === 'telegram' ? keyOrVariable(bot, 'allowed_topics') : undefined;

const GENERAL_TOPIC = '1';

const telegram: Gate = (bot, caller) => {
  const topics = isInGroup(caller) && telegramTopics(bot);
  const takesGuests = YES.includes(wordIn(keyOrVariable(bot, 'guest_mode')));
  return allOf(
    telegramSender(bot, caller),
    topics && listed(topics, 'chat', [caller.thread ?? GENERAL_TOPIC]),
    isInGroup(caller) && ignoredBy(keyOrVariable(bot, 'ignored_threads'), [caller.thread ?? '']),
    !takesGuests && inChats(bot, caller),
  );
};

const discordId: Spellings = (entry) => [entry.replace(/^<@!?(.*)>$/u, '$1').replace(/^user:\s*/iu, '')];
const isNumeric = (id: string) => /^\d+$/u.test(id);

export const discordUsers = (bot: Bot): Setting | undefined =>
  variableOrKey(bot, 'allow_from', 'allowed_users') ?? filled(bot.extra('allowed_users'));

export function discordRoles(bot: Bot): Setting | undefined {
  const list = bot.platform === 'discord' ? variableOrKey(bot, 'allowed_roles') : undefined;
  return list && (list.value === undefined || [...idsOf(list)].some(isNumeric)) ? list : undefined;
}

function byRole(list: Setting, { profile }: Bot, { chatType, roles }: Caller): Verdict {
  const values = { setting: list.name };
  if (chatType === 'dm' && !filled(configSetting(profile.snapshot, ['discord', 'dm_role_auth_guild'])))
    return no(say('gate.role.not-in-dm', values), list);
  if (!roles || list.value === undefined) return unsure(say('gate.role.unknown', values), list);
  const hasRole = roles.some((role) => idsOf(list).has(role));
  return hasRole ? yes(say('gate.role.has', values), list) : no(say('gate.role.lacks', values), list);
}

/** Discord's own answer on a person. While roles are set, the gateway takes its word. */
export function discordSender(bot: Bot, caller: Caller): Verdict {
  const [users, roles] = [discordUsers(bot), discordRoles(bot)];
  // It opens the gateway's own store, into which Hermes merges that of the bot's profile.
  const paired = pairedIn(bot.gateway.launch, bot, caller) ?? pairedIn(bot.profile, bot, caller);
  if (!users && !roles) {
    const flags = [variableOrKey(bot, 'allow_all_users'), bot.own('GATEWAY_ALLOW_ALL_USERS')];
    const byChannel = caller.chatType !== 'dm' && chatFilter(bot) && { passes: true, steps: [] };
    return anyOf(paired, ...flags.map(openedBy), byChannel, no(say('gate.no-list', { name: 'DISCORD_ALLOWED_USERS' })));
  }
  const hasNames = users && [...idsOf(users)].flatMap(discordId).some((id) => id !== '*' && !isNumeric(id));
  return anyOf(
    paired,
    users && listed(users, 'user', [caller.user], discordId),
    roles && byRole(roles, bot, caller),
    hasNames && caller.user !== STRANGER && unsure(say('gate.usernames', { setting: users.name }), users),
  );
}

const discord: Gate = (bot, caller) => {
  const channels = caller.chatType !== 'dm' && chatFilter(bot);
  // A channel can also be listed by its name, which only Discord knows.
  const byName = channels && caller.chat !== STRANGER && ![...idsOf(channels)].every(isNumeric);
  return allOf(
    caller.isBot ? anyOf(botsAllowed(bot), no(say('gate.no-bots'))) : discordSender(bot, caller),
    channels &&
      anyOf(inChats(bot, caller), byName && unsure(say('gate.usernames', { setting: channels.name }), channels)),
    caller.chatType !== 'dm' && ignoredBy(variableOrKey(bot, 'ignored_channels'), ['*', ...chatIds(caller)]),
  );
};

const slack: Gate = (bot, caller) => {
  const closed = keyOrVariable(bot, 'disable_dms');
  if (caller.chatType !== 'dm') return inChats(bot, caller);
  const word = wordIn(closed);
  return closed && YES.includes(word) && no(say('gate.policy.no-dms', { setting: closed.name, word }), closed);
};

const signal: Gate = (bot, caller) =>
  caller.chatType !== 'dm' &&
  (inChats(bot, caller) || no(say('gate.no-groups', { name: 'SIGNAL_GROUP_ALLOWED_USERS' })));

/** What makes the email adapter believe any From. */
export function trustsAnyFrom({ platform, extra, own }: Bot): Setting | undefined {
  if (platform !== 'email') return undefined;
  const [required, trusted] = [extra('require_authenticated_sender'), own('EMAIL_TRUST_FROM_HEADER')];
  if (required) return required.value ? undefined : required;
  return YES.includes(wordIn(trusted)) ? trusted : undefined;
}

const email: Gate = (bot, { user, authenticated }) => {
  const list = bot.own('EMAIL_ALLOWED_USERS');
  const flags = [bot.own('EMAIL_ALLOW_ALL_USERS'), bot.gateway.variable('GATEWAY_ALLOW_ALL_USERS')];
  if (!list) return anyOf(...flags.map(openedBy), no(say('gate.no-list', { name: 'EMAIL_ALLOWED_USERS' })));
  // Here `*` is only an address.
  const addresses = { ...list, value: list.value && [...idsOf(list)].filter((id) => id !== '*') };
  const isForged = authenticated === false && !trustsAnyFrom(bot) && !flags.some(isOn);
  return allOf(listed(addresses, 'user', [user], anyCase), isForged && no(say('gate.forged')));
};

/** WhatsApp's bridge has a filter of its own, before the adapter's. */
const whatsApp: Gate = (bot, caller) => {
  const mode = bot.own('WHATSAPP_MODE');
  const list = bot.variable('WHATSAPP_ALLOWED_USERS');
  const selfChat = caller.user === STRANGER || isInGroup(caller) ? no : unsure;
  return allOf(
    policyGate(bot, caller),
    wordIn(mode) !== 'bot' && selfChat(say('gate.self-chat'), mode),
    policyOf(bot, false).word !== 'pairing' && list && listed(list, 'user', [caller.user], spellingsOn(bot)),
  );
};

const feishu: Gate = (bot, caller) => {
  const list = bot.variable('FEISHU_ALLOWED_USERS');
  const sender = list && listed(list, 'user', [caller.user]);
  const flags = ['FEISHU_ALLOW_ALL_USERS', 'GATEWAY_ALLOW_ALL_USERS'].map(bot.gateway.variable);
  if (!isInGroup(caller)) return sender && anyOf(...flags.map(openedBy), sender);
  const rules = ['group_rules', 'default_group_policy', 'admins'].map(bot.extra).find(filled);
  if (rules) return unsure(say('gate.unmodelled', { setting: rules.name }), rules);
  const policy = bot.variable('FEISHU_GROUP_POLICY');
  const word = wordIn(policy) || 'allowlist';
  const closed = no(say('gate.policy.no-groups', { setting: 'FEISHU_GROUP_POLICY', word }), policy);
  if (word === 'disabled' || word === 'admin_only') return closed;
  return word !== 'open' && word !== 'blacklist' && !caller.isBot && (sender ?? closed);
};

const ownUsers: Gate = (bot, caller) => {
  const list = bot.platform === 'irc' ? filled(bot.extra('allowed_users')) : keyOrVariable(bot, 'allowed_users');
  return allOf(list && listed(list, 'user', [caller.user], anyCase), inChats(bot, caller));
};

const GATES = new Map(
  Object.entries({
    telegram,
    discord,
    slack,
    signal,
    email,
    feishu,
    whatsapp: whatsApp,
    dingtalk: ownUsers,
    irc: ownUsers,
  }),
);

export const adapterGate: Gate = (bot, caller) =>
  (GATES.get(bot.platform) ?? (hasPolicies(bot) ? policyGate : inChats))(bot, caller);
