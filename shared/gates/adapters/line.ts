import { YES } from '../../host/surroundings';
import { say } from '../../messages';
import { namedIn } from '../lists';
import { filled, wordIn } from '../settings';
import { anyOf, no } from '../verdict';
import type { Gate } from './common';

/** LINE has one list each for people, groups and rooms. In a group it checks only the group. */
export const line: Gate = ({ shared, extra }, { user, chat, chatType }) => {
  const flag = shared('LINE_ALLOW_ALL_USERS');
  if (flag ? flag.value === undefined || YES.includes(wordIn(flag)) : filled(extra('allow_all_users')))
    return undefined;
  const key = chatType === 'dm' ? 'allowed_users' : chat.startsWith('R') ? 'allowed_rooms' : 'allowed_groups';
  const name = `LINE_${key.toUpperCase()}`;
  const lists = [shared(name), filled(extra(key))].flatMap((list) => list ?? []);
  if (lists.length === 0) return no(say(chatType === 'dm' ? 'gate.no-list' : 'gate.no-groups', { name }));
  return anyOf(
    ...lists.map((list) => (chatType === 'dm' ? namedIn(list, 'user', [user]) : namedIn(list, 'chat', [chat]))),
  );
};
