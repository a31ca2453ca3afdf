import { YES } from '../../host/surroundings';
import { gatewayGate } from '../gateway-gate';
import type { Bot } from '../gateways';
import { isInGroup, listed } from '../lists';
import { gatewaySetting, wordIn, type Setting } from '../settings';
import { allOf } from '../verdict';
import { ignoredBy, inChats, keyOrVariable, type Gate } from './common';

const TELEGRAM_LISTS = ['ALLOWED_USERS', 'GROUP_ALLOWED_USERS', 'GROUP_ALLOWED_CHATS']
  .map((suffix) => `TELEGRAM_${suffix}`)
  .concat('GATEWAY_ALLOWED_USERS');

/**
 * Whether unknown senders are offered a pairing code. Telegram's adapter then leaves direct messages to the gateway's
 * gate.
 */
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

export const telegram: Gate = (bot, caller) => {
  const topics = isInGroup(caller) && telegramTopics(bot);
  const takesGuests = YES.includes(wordIn(keyOrVariable(bot, 'guest_mode')));
  return allOf(
    telegramSender(bot, caller),
    topics && listed(topics, 'chat', [caller.thread ?? GENERAL_TOPIC]),
    isInGroup(caller) && ignoredBy(keyOrVariable(bot, 'ignored_threads'), [caller.thread ?? '']),
    !takesGuests && inChats(bot, caller),
  );
};
