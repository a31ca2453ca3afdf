// Whether Hermes lets one message in, and which profile then answers it.
import { memoByIdentity } from '../config/memo';
import type { ChatType, Sender } from '../contract/access';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import type { KnownChat } from '../host/chats';
import { say } from '../messages';
import { adapterGate, discordRoles, discordSender } from './adapter-gates';
import { gatewayGate } from './gateway-gate';
import { gatewaysOf, type Bot, type Gateway } from './gateways';
import type { Caller } from './lists';
import { refusalToStart } from './policies';
import { routeFor, type Route } from './routes';
import { wordIn } from './settings';
import { allOf, no, step, unsure, yes, type Verdict } from './verdict';

export interface Admission extends Verdict {
  /** Absent where Hermes drops the message. */
  readonly profile?: Profile;
  readonly route?: Route;
}

const LISTENERS = [
  'webhook',
  'api_server',
  'msgraph_webhook',
  'wecom_callback',
  'bluebubbles',
  'sms',
  'whatsapp_cloud',
  'line',
];

const listens = ({ platform, own, extra }: Bot) =>
  LISTENERS.includes(platform) ||
  (platform === 'feishu' && wordIn(own('FEISHU_CONNECTION_MODE') ?? extra('connection_mode')) === 'webhook');

export const refusalOf = memoByIdentity((gateway: Gateway) => ({
  refusal: gateway.bots.map(refusalToStart).find(Boolean),
}));

/** Files that could set up or open a bot, and are not understood. */
export function unreadIn({ snapshot, records, place }: Profile, platform?: string): Verdict | undefined {
  if (snapshot.kind === 'broken') {
    const { message, line } = snapshot.problem;
    return unsure(say('gate.broken', { problem: message }), { file: place.configPath, line });
  }
  const unread = snapshot.surroundings.unreadable.find(({ holds }) => holds === 'variables');
  if (unread) return unsure(say('gate.unreadable', { file: unread.file }), unread);
  const legacy = records.legacy.find((each) => each.platform === platform);
  return legacy && unsure(say('gate.unmodelled', { setting: legacy.file }), legacy);
}

/** What settles every message to a bot, whoever sends it. */
export const stateOf = memoByIdentity((bot: Bot): { readonly settled?: Verdict } => {
  const { gateway, profile, platform } = bot;
  const listener = profile !== gateway.launch && gateway.bots.find((each) => each.profile === profile && listens(each));
  const skipped =
    listener && unsure(say('gate.second-listener', { profile: profile.name, platform: listener.platform }));
  const unread = unreadIn(profile, platform) ?? unreadIn(gateway.launch, platform);
  return { settled: unread ?? refusalOf(gateway).refusal ?? (skipped || undefined) };
});

function bothGates(bot: Bot, caller: Caller, serving: Profile): Verdict {
  const { platform } = bot;
  if (['webhook', 'homeassistant', 'a2a'].includes(platform)) return yes(say('gate.no-people', { platform }));
  if (platform === 'api_server') return unsure(say('gate.api.key'));
  if (platform === 'relay') return unsure(say('gate.relay'));
  const vouched = !caller.isBot && discordRoles(bot) && discordSender(bot, caller);
  return allOf(adapterGate(bot, caller), gatewayGate(bot, caller, serving, vouched));
}

export function admissionBy(bot: Bot, caller: Caller, route = routeFor(bot.gateway.routes, caller)): Admission {
  const { settled } = stateOf(bot);
  if (settled?.passes === false) return settled;
  const profile = route ? bot.gateway.served.get(route.profile) : bot.profile;
  const values = route && { route: route.name, profile: route.profile };
  if (!profile) return { ...no(say('gate.route.dropped', values), route), route };
  const { passes, steps } = settled ?? bothGates(bot, caller, profile);
  return { passes, steps: route ? [...steps, step('info', say('gate.route', values), route)] : steps, profile, route };
}

const chatsOf = memoByIdentity(
  ({ facts }: HomeSnapshot) => new Map(facts.chats.map((chat) => [`${chat.platform} ${chat.id}`, chat])),
);

export const knownChat = ({ snapshot }: Profile, platform: string, id: string): KnownChat | undefined =>
  snapshot.kind === 'ready' ? chatsOf(snapshot).get(`${platform} ${id}`) : undefined;

/** What the id of a chat, or Hermes' directory, says about its type. */
export function chatTypeOf(profile: Profile, platform: string, chat: string): ChatType | undefined {
  if (platform === 'telegram') return chat.startsWith('-') ? 'group' : 'dm';
  if (platform === 'email' || platform === 'sms') return 'dm';
  const type = knownChat(profile, platform, chat)?.type;
  if (type === undefined) return undefined;
  return type === 'dm' || type === 'thread' ? type : 'group';
}

function callerOf(profile: Profile, sender: Sender): Caller {
  const { platform, user, chat, guild } = sender;
  const type = sender.chatType ?? chatTypeOf(profile, platform, chat) ?? (user === chat || !guild ? 'dm' : 'group');
  if (type !== 'thread') return { ...sender, chatType: type };
  // Only Discord's threads are chats of their own.
  if (platform !== 'discord') return { ...sender, chatType: 'group' };
  const { thread = chat, parentChat = thread === chat ? undefined : chat } = sender;
  return { ...sender, chatType: type, chat: thread, thread, parentChat };
}

/** A profile without a bot of its own is reached through its gateway's. */
export function admissionOf(profiles: readonly Profile[], sender: Sender): Admission & { readonly caller?: Caller } {
  const { platform, via } = sender;
  const addressed = profiles.find(({ name, isOpen }) => (via === undefined ? isOpen : name === via));
  if (!addressed) return no(say('gate.no-bot', { platform, profile: via ?? '' }));
  const gateway = gatewaysOf(profiles).get(addressed.name);
  const botIn = (owner?: Profile) => gateway?.bots.find((each) => each.platform === platform && each.profile === owner);
  const unread = unreadIn(addressed, platform);
  const bot = botIn(addressed) ?? (unread ? undefined : botIn(gateway?.launch));
  if (!bot)
    return unread ? { ...unread, profile: addressed } : no(say('gate.no-bot', { platform, profile: addressed.name }));
  const caller = callerOf(bot.profile, sender);
  return { ...admissionBy(bot, caller), caller };
}
