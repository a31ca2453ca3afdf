// What several adapters check in the same way.
import { say } from '../../messages';
import type { Bot } from '../gateways';
import { listed, type Caller } from '../lists';
import { filled, idsOf, type Setting } from '../settings';
import { no, type Maybe } from '../verdict';

/** An adapter's own check of a message. It gives nothing where none of its rules applies. */
export type Gate = (bot: Bot, caller: Caller) => Maybe;

export const keyOrVariable = (bot: Bot, key: string) =>
  filled(bot.extra(key) ?? bot.own(`${bot.platform}_${key}`.toUpperCase()));
export const variableOrKey = (bot: Bot, key: string, suffix = key) =>
  bot.own(`${bot.platform}_${suffix}`.toUpperCase()) ?? filled(bot.extra(key));

const CHAT_FILTERS = new Map([
  ['telegram', 'allowed_chats'],
  ['dingtalk', 'allowed_chats'],
  ['slack', 'allowed_channels'],
  ['mattermost', 'allowed_channels'],
  ['matrix', 'allowed_rooms'],
]);

/** The list that restricts which groups the bot listens in. Being in such a group admits nobody by itself. */
export function chatFilter(bot: Bot): Setting | undefined {
  if (bot.platform === 'discord') return variableOrKey(bot, 'allowed_channels');
  if (bot.platform === 'signal') return bot.shared('SIGNAL_GROUP_ALLOWED_USERS');
  if (bot.platform === 'simplex') return variableOrKey(bot, 'group_allowed');
  const key = CHAT_FILTERS.get(bot.platform);
  return key === undefined ? undefined : keyOrVariable(bot, key);
}

export const chatIds = ({ chat, parentChat = chat }: Caller) => [chat, parentChat, chat.replace(/^group:/u, '')];

export const inChats: Gate = (bot, caller) => {
  const list = caller.chatType !== 'dm' && chatFilter(bot);
  return list && listed(list, 'chat', chatIds(caller));
};

export const ignoredBy = (list: Setting | undefined, ids: readonly string[]): Maybe =>
  list && ids.some((id) => idsOf(list).has(id)) && no(say('gate.ignored', { setting: list.name }), list);
