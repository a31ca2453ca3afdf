import { say } from '../../messages';
import { botsAllowed } from '../gateway-gate';
import type { Bot } from '../gateways';
import { listed, openedBy, pairedIn, STRANGER, type Caller, type Spellings } from '../lists';
import { configSetting, filled, idsOf, type Setting } from '../settings';
import { allOf, anyOf, no, unsure, yes, type GateVerdict } from '../verdict';
import { chatFilter, chatIds, ignoredBy, inChats, variableOrKey, type Gate } from './common';

/** The id in an entry of a Discord list, which may be written as a mention such as `<@7>`, or as `user:7`. */
export const discordId: Spellings = (entry) => [entry.replace(/^<@!?(.*)>$/u, '$1').replace(/^user:\s*/iu, '')];
const isNumeric = (id: string) => /^\d+$/u.test(id);

export const discordUsers = (bot: Bot): Setting | undefined =>
  variableOrKey(bot, 'allow_from', 'allowed_users') ?? filled(bot.extra('allowed_users'));

export function discordRoles(bot: Bot): Setting | undefined {
  const list = bot.platform === 'discord' ? variableOrKey(bot, 'allowed_roles') : undefined;
  return list && (list.value === undefined || [...idsOf(list)].some(isNumeric)) ? list : undefined;
}

function byRole(list: Setting, { profile }: Bot, { chatType, roles }: Caller): GateVerdict {
  const values = { setting: list.name };
  if (chatType === 'dm' && !filled(configSetting(profile.snapshot, ['discord', 'dm_role_auth_guild'])))
    return no(say('gate.role.not-in-dm', values), list);
  if (!roles || list.value === undefined) return unsure(say('gate.role.unknown', values), list);
  const hasRole = roles.some((role) => idsOf(list).has(role));
  return hasRole ? yes(say('gate.role.has', values), list) : no(say('gate.role.lacks', values), list);
}

/** The adapter's verdict on a person. While roles are set, the gateway accepts that verdict as its own. */
export function discordSender(bot: Bot, caller: Caller): GateVerdict {
  const [users, roles] = [discordUsers(bot), discordRoles(bot)];
  // The adapter reads the pairings of the gateway's profile, into which Hermes merges those of the bot's.
  const paired = pairedIn(bot.gateway.launch, bot, caller.user) ?? pairedIn(bot.profile, bot, caller.user);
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

export const discord: Gate = (bot, caller) => {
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
