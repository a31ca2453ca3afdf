// Which parts of a platform fit a caller. The plugin has the same rules, and one table of cases tests both.
import { partKey, partKindsOf, readPartKey } from '../catalog/parts';
import type { Mapping } from '../config/data';
import { memoByIdentity } from '../config/memo';
import { isOwner } from '../config/settings';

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

/** Slack calls a group of people a direct message too. */
const isSlackGroup = ({ platform, chatType, chat }: PartCaller) =>
  platform === 'slack' && chatType === 'dm' && !chat?.startsWith('D');

/** Undefined where it could be in any chat. */
function chatsOf({ chatType, chat, thread, parentChat }: PartCaller): string[] | undefined {
  const isOwnChat = chatType === 'thread';
  if (chat === undefined || (isOwnChat && parentChat === undefined && (thread ?? chat) === chat)) return undefined;
  return [chat, parentChat, isOwnChat && thread, thread && `${chat}:${thread}`].flatMap((id) => id || []);
}

export function fits(key: string, caller: PartCaller, data: Mapping): boolean {
  const { platform, kind, id = '' } = readPartKey(key) ?? {};
  if (platform !== caller.platform) return false;
  switch (kind) {
    case 'groups':
      return caller.chatType !== 'dm' || isSlackGroup(caller);
    case 'others':
      return caller.shared === true || isSlackGroup(caller) || !caller.user || !isOwner(data, platform, caller.user);
    case 'chat':
      return chatsOf(caller)?.includes(id) ?? true;
    case 'job':
    case 'route':
      return (caller[kind] ?? id) === id;
    default:
      return false;
  }
}

const setOf = memoByIdentity((parts: readonly string[]) => new Set(parts));

type Settings = { readonly parts: readonly string[]; readonly data: Mapping };

export const hasSettings = ({ parts }: Settings, key: string): boolean => setOf(parts).has(key);

/** The parts with settings that fit. Those of a known chat are looked up, since there may be hundreds. */
export function fittingParts(config: Settings, caller: PartCaller): string[] {
  const { platform } = caller;
  const chats = partKindsOf(platform).includes('chat') ? chatsOf(caller) : undefined;
  const likely = chats && [
    partKey({ platform, kind: 'groups' }),
    partKey({ platform, kind: 'others' }),
    ...new Set(chats.map((id) => partKey({ platform, kind: 'chat', id }))),
  ];
  return (likely ?? config.parts).filter((key) => hasSettings(config, key) && fits(key, caller, config.data));
}
