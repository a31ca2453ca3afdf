// What the ids of people and chats look like on each platform. Limits match an id exactly, so a handle or a
// name in its place matches nobody.
import type { Message } from '../messages';

interface IdForm {
  readonly pattern: RegExp;
  readonly example?: string;
}

interface PlatformIds {
  readonly user: IdForm;
  readonly chat?: IdForm;
  /** The ids of chats that are no direct messages, where the id alone tells. */
  readonly group?: RegExp;
}

/** The loose form for platforms that `IDS` does not describe: no space or comma, and no `@` or `*` at the start. */
const ANY_ID: IdForm = { pattern: /^[^\s,@*][^\s,]*$/u };
const PHONE: IdForm = { pattern: /^\+?\d+$/u, example: '+15550100' };
const ADDRESS: IdForm = { pattern: /^[^\s,@]+@[^\s,@]+$/u, example: 'ana@example.org' };
const WHATSAPP: IdForm = { ...ADDRESS, example: '15550100@s.whatsapp.net' };

/** A chat's id may end in a colon and the id of one of its threads. */
const IDS = new Map<string, PlatformIds>(
  Object.entries({
    telegram: {
      user: { pattern: /^\d+$/u, example: '41100001' },
      chat: { pattern: /^-?\d+(?::\d+)?$/u, example: '-1004110000001' },
      group: /^-/u,
    },
    discord: {
      user: { pattern: /^\d+$/u, example: '411000000000000001' },
      chat: { pattern: /^\d+(?::\d+)?$/u, example: '411000000000000002' },
    },
    slack: {
      user: { pattern: /^[BUW][\dA-Z]+$/u, example: 'U04110001' },
      chat: { pattern: /^[CDG][\dA-Z]+(?::[\d.]+)?$/u, example: 'C04110001' },
      group: /^[CG]/u,
    },
    matrix: {
      user: { pattern: /^@[^\s:]+:\S+$/u, example: '@ana:example.org' },
      chat: { pattern: /^!\S+$/u, example: '!room:example.org' },
    },
    whatsapp: { user: WHATSAPP, chat: WHATSAPP, group: /@g\.us$/u },
    whatsapp_cloud: { user: { ...PHONE, example: '15550100' } },
    signal: { user: { ...PHONE, pattern: /^(?:\+?\d+|(?:PNI:)?[\da-f-]{36})$/u }, group: /^group:/u },
    sms: { user: PHONE, chat: PHONE },
    email: { user: ADDRESS, chat: ADDRESS },
    line: { user: { pattern: /^U\w+$/u }, chat: { pattern: /^[CRU]\w+$/u }, group: /^[CR]/u },
  }),
);

export type IdKind = 'user' | 'chat';

const formOf = (platform: string, kind: IdKind): IdForm => IDS.get(platform)?.[kind] ?? ANY_ID;

export const isId = (platform: string, kind: IdKind, id: string): boolean => formOf(platform, kind).pattern.test(id);

/** Says that a text is no id on a platform, and what one looks like. */
export const notAnId = (platform: string, kind: IdKind, text: string): Message => ({
  id: 'id.wrong',
  values: { kind, text, platform, example: formOf(platform, kind).example ?? 'none' },
});

/** Whether a chat's id shows that it is a group. It is false also where ids do not tell, as on Discord. */
export const isGroupId = (platform: string, chat: string): boolean => IDS.get(platform)?.group?.test(chat) ?? false;

/**
 * Whether the id of a direct chat is the user's own id. On other platforms, such as Discord and Slack, it has an id of
 * its own.
 */
export const directChatHasUsersId = (platform: string): boolean =>
  ['telegram', 'whatsapp', 'whatsapp_cloud', 'signal', 'sms', 'email', 'line'].includes(platform);

/** The name of a list of people is part of its column's key, and is typed on the command line. */
export const isListName = (name: string): boolean => /^[\p{L}\p{N}](?:[\p{L}\p{N} _-]{0,38}[\p{L}\p{N}])?$/u.test(name);
