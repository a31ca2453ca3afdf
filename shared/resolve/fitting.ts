// Which parts of a platform fit a caller. The plugin has the same rules, and one table of cases tests both.
import { readPartKey } from '../catalog/parts';
import { isList, type Value } from '../config/data';

/** What is absent is not known, and then every part that could fit does. */
export interface PartCaller {
  readonly platform: string;
  readonly chatType?: string;
  readonly chat?: string;
  readonly thread?: string;
  readonly parentChat?: string;
  readonly user?: string;
  /** Several people write into its session. */
  readonly shared?: boolean;
  readonly job?: string;
  readonly route?: string;
}

/** YAML takes the plus of an unquoted phone number for a sign. */
export const ownersIn = (listed: Value | undefined): string[] =>
  (isList(listed) ? listed : []).flatMap((id) =>
    typeof id === 'number' ? [String(id), `+${id}`] : typeof id === 'string' ? id.trim() : [],
  );

/** Slack calls a group of people a direct message too. */
const isSlackGroup = ({ platform, chatType, chat }: PartCaller) =>
  platform === 'slack' && chatType === 'dm' && !chat?.startsWith('D');

function isInChat({ chatType, chat, thread, parentChat }: PartCaller, id: string): boolean {
  if (chat === undefined) return true;
  const isOwnChat = chatType === 'thread';
  if (isOwnChat && parentChat === undefined && (thread ?? chat) === chat) return true;
  return [chat, parentChat, isOwnChat ? thread : undefined, thread && `${chat}:${thread}`].includes(id);
}

export function fits(key: string, caller: PartCaller, owners: readonly string[]): boolean {
  const { platform, kind, id = '' } = readPartKey(key) ?? {};
  if (platform !== caller.platform) return false;
  switch (kind) {
    case 'groups':
      return caller.chatType !== 'dm' || isSlackGroup(caller);
    case 'others':
      return caller.shared === true || isSlackGroup(caller) || !caller.user || !owners.includes(caller.user);
    case 'chat':
      return isInChat(caller, id);
    case 'job':
    case 'route':
      return (caller[kind] ?? id) === id;
    default:
      return false;
  }
}
