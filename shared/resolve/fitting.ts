// Which parts of a platform fit a caller. The plugin has the same rules, and `twin.test.ts` compares the two.
import { othersKey, partKey, partKindsOf, readPartKey, type CallOrigin } from '../catalog/parts';
import { getIn, type Mapping, type Path } from '../config/data';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { followedBy, listsNaming, peopleOn } from '../config/people';
import { isOwner, listsUser } from '../config/settings';

/** A caller to fit parts to. Where a field is not known, every part that could fit does. */
export interface PartCaller extends CallOrigin {
  /** Several people write into its session. */
  readonly shared?: boolean;
  readonly job?: string;
}

/** Slack calls a group of people a direct message too. */
const isSlackGroup = ({ platform, chatType, chat }: PartCaller) =>
  platform === 'slack' && chatType === 'dm' && !chat?.startsWith('D');

export const isDirectMessage = (caller: PartCaller): boolean => caller.chatType === 'dm' && !isSlackGroup(caller);

/** Undefined where it could be in any chat. */
function chatsOf({ chatType, chat, thread, parentChat }: PartCaller): string[] | undefined {
  const isOwnChat = chatType === 'thread';
  if (chat === undefined || (isOwnChat && parentChat === undefined && (thread ?? chat) === chat)) return undefined;
  // A thread is named by its chat's id and its own. On Discord, where a thread is a chat, its chat is the parent
  // channel.
  const holders = isOwnChat ? [chat, parentChat] : [chat];
  const threads = thread ? holders.flatMap((holder) => (holder ? `${holder}:${thread}` : [])) : [];
  return [chat, parentChat, isOwnChat && thread, ...threads].flatMap((id) => id || []);
}

/** Undefined where Hermes cannot tell who wrote. */
const personOf = (caller: PartCaller): string | undefined =>
  caller.shared === true || isSlackGroup(caller) ? undefined : caller.user || undefined;

function isAmongOthers(data: Mapping, platform: string, person: string): boolean {
  const lists = listsNaming(data, platform, person);
  return lists.length > 0 ? lists.some((list) => followedBy(data, list)) : !isOwner(data, platform, person);
}

/** Someone who is not known could be in any list that there is. */
const isInList = (data: Mapping, list: Path, person: string | undefined): boolean =>
  person === undefined ? getIn(data, list) !== undefined : listsUser(data, list, person);

export function fits(key: string, caller: PartCaller, data: Mapping): boolean {
  const { platform, kind, id = '' } = readPartKey(key) ?? {};
  if (platform !== caller.platform) return false;
  const person = personOf(caller);
  switch (kind) {
    case 'groups':
      return !isDirectMessage(caller);
    case 'others':
      return person === undefined || isAmongOthers(data, platform, person);
    case 'people':
      return isInList(data, [...PATHS.people, platform, id], person);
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

export type PartSettings = { readonly parts: readonly string[]; readonly data: Mapping };

export const hasSettings = ({ parts }: PartSettings, key: string): boolean => setOf(parts).has(key);

/** The parts with settings that fit. Those of a known chat are looked up, since there may be hundreds. */
export function fittingParts(config: PartSettings, caller: PartCaller): string[] {
  const { platform } = caller;
  const chats = partKindsOf(platform).includes('chat') ? chatsOf(caller) : undefined;
  const likely = chats && [
    partKey({ platform, kind: 'groups' }),
    ...peopleOn(config.data, platform).map(({ key }) => key),
    othersKey(platform),
    ...new Set(chats.map((id) => partKey({ platform, kind: 'chat', id }))),
  ];
  return (likely ?? config.parts).filter((key) => hasSettings(config, key) && fits(key, caller, config.data));
}
