// Whether Hermes lets one message in, and which profile then answers it.
import { memoByIdentity } from '../memo';
import type { ChatType, Sender } from '../contract/access';
import { isGroupId } from '../contract/ids';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import type { KnownChat } from '../host/chats';
import { say } from '../messages';
import { bothGates } from './both-gates';
import { doubtAboutNobody, settledFor, unreadIn } from './bot-state';
import { botServing, type Bot } from './gateways';
import type { Caller } from './lists';
import { routeFor, type Route } from './routes';
import { scopesOn } from './samples';
import { anyOf, no, step, type GateVerdict } from './verdict';

export { unreadIn };

export interface Admission extends GateVerdict {
  /** Absent where Hermes drops the message. */
  readonly profile?: Profile;
  readonly route?: Route;
}

function byGates(bot: Bot, caller: Caller, serving: Profile): GateVerdict {
  const verdict = bothGates(bot, caller, serving);
  const doubt = verdict.passes === false && doubtAboutNobody(bot)(caller.chatType === 'dm' ? 'dm' : 'groups');
  return doubt ? anyOf(verdict, doubt) : verdict;
}

export function admissionBy(bot: Bot, caller: Caller, route = routeFor(bot.gateway.routes, caller)): Admission {
  const settled = settledFor(bot);
  if (settled?.passes === false) return settled;
  const profile = route ? bot.gateway.served.get(route.profile) : bot.profile;
  const values = route && { route: route.name, profile: route.profile };
  if (!profile) return { ...no(say('gate.route.dropped', values), route), route };
  const { passes, steps } = settled ?? byGates(bot, caller, profile);
  return { passes, steps: route ? [...steps, step('info', say('gate.route', values), route)] : steps, profile, route };
}

const chatsOf = memoByIdentity(
  ({ facts }: HomeSnapshot) => new Map(facts.chats.map((chat) => [`${chat.platform} ${chat.id}`, chat])),
);

export const knownChat = ({ snapshot }: Profile, platform: string, id: string): KnownChat | undefined =>
  snapshot.kind === 'ready' ? chatsOf(snapshot).get(`${platform} ${id}`) : undefined;

/** A chat's type, as far as its id or Hermes' directory of chats tells. */
export function chatTypeOf(profile: Profile, platform: string, chat: string): ChatType | undefined {
  if (platform === 'telegram') return chat.startsWith('-') ? 'group' : 'dm';
  if (!scopesOn(platform).includes('groups')) return 'dm';
  if (isGroupId(platform, chat)) return 'group';
  const type = knownChat(profile, platform, chat)?.type;
  if (type === undefined) return undefined;
  return type === 'dm' || type === 'thread' ? type : 'group';
}

function callerOf(profile: Profile, sender: Sender): Caller {
  const { platform, user, chat, guild } = sender;
  const type = sender.chatType ?? chatTypeOf(profile, platform, chat) ?? (user === chat || !guild ? 'dm' : 'group');
  if (type !== 'thread') return { ...sender, chatType: type };
  // Only on Discord is a thread a chat of its own. Elsewhere it belongs to a group.
  if (platform !== 'discord') return { ...sender, chatType: 'group' };
  const { thread = chat, parentChat = thread === chat ? undefined : chat } = sender;
  return { ...sender, chatType: type, chat: thread, thread, parentChat };
}

/** The bot that a sender writes to, and the sender as its gates see them. */
export interface Addressed {
  readonly bot?: Bot;
  readonly caller?: Caller;
}

/** Whether Hermes admits a sender, through the bot that serves the addressed profile. */
export function admissionOf(profiles: readonly Profile[], sender: Sender): Admission & Addressed {
  const { platform, via } = sender;
  const addressed = profiles.find(({ name, isOpen }) => (via === undefined ? isOpen : name === via));
  if (!addressed) return no(say('gate.no-bot', { platform, profile: via ?? '' }));
  const unread = unreadIn(addressed, platform);
  const bot = botServing(profiles, addressed, platform);
  // A file that cannot be read may set up a bot of the profile's own, so the gateway's bot cannot be assumed.
  if (!bot || (unread && bot.profile !== addressed))
    return unread ? { ...unread, profile: addressed } : no(say('gate.no-bot', { platform, profile: addressed.name }));
  const caller = callerOf(bot.profile, sender);
  return { ...admissionBy(bot, caller), bot, caller };
}
