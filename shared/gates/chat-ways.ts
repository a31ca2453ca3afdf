// A bot's ways in: one for each set of senders that differ in who admits them or in the parts that fit.
import { partKey, readPartKey } from '../catalog/parts';
import { isOwner } from '../config/settings';
import { WHO } from '../contract/access';
import { hasSettings } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import { chatTypeOf, knownChat } from './admission';
import { audienceOf, type Audience, type Scope, type Slice } from './audience';
import { isRead, type Bot, type ReadProfile } from './gateways';
import { STRANGER } from './lists';
import { sendersAmong, type Senders } from './senders';
import { extraSetting, idsIn, idsOf } from './settings';
import { distinct } from './verdict';
import type { Commands, WayIn } from './way';

export type ConfigOf = (profile: ReadProfile) => ResolvedConfig;

/** Each list of admins guards only its own scope, and only the gateway's profile has a say. */
function commandsFor({ gateway, platform }: Bot, scope: Scope, { who, people }: Audience): Commands {
  const setting = (key: string) => extraSetting(gateway.launch.snapshot, platform, key);
  const list = setting(scope === 'dm' ? 'allow_admin_from' : 'group_allow_admin_from');
  const admins = list ? idsOf(list) : new Set();
  const hasAdmin = who === 'listed' && (people?.some((id) => admins.has(id)) ?? true);
  if (admins.size === 0 || hasAdmin) return { kind: 'all' };
  const own = scope === 'dm' ? idsIn(setting('user_allowed_commands')) : [];
  const names = own.length > 0 ? own : idsIn(setting('group_user_allowed_commands'));
  return { kind: 'admins', open: names.map((name) => name.replace(/^\/+/u, '').toLowerCase()) };
}

function scopesOf({ profile, platform }: Bot, { route, chat }: Slice): Scope[] {
  if (platform === 'email' || platform === 'sms') return ['dm'];
  const type = route?.guild ? 'group' : chat && chatTypeOf(profile, platform, chat);
  return type ? [type === 'dm' ? 'dm' : 'groups'] : ['dm', 'groups'];
}

const sameness = ({ who, people, senders, column, commands }: WayIn) =>
  JSON.stringify([who, people, senders, column, commands]);

function waysOf(bot: Bot, slice: Slice, configOf: ConfigOf): WayIn[] {
  const { platform, gateway } = bot;
  const { route, chat, thread } = slice;
  const profile = (route && gateway.served.get(route.profile)) ?? bot.profile;
  const config = isRead(profile) ? configOf(profile) : undefined;
  function set(kind: 'groups' | 'others' | 'chat', id?: string) {
    const key = partKey({ platform, kind, id });
    return config && hasSettings(config, key) ? key : undefined;
  }
  const id = [chat, thread].filter(Boolean).join(':') || route?.guild;
  const name = (id && knownChat(bot.profile, platform, id)?.name) || route?.name;
  const ofChat = id && (set('chat', id) ?? set('chat', chat));

  function waysFor(chats: Scope): WayIn[] {
    const audience = audienceOf(bot, chats, slice);
    if (!audience) return [];
    const all: Senders[] = config ? sendersAmong(audience, bot, config) : [audience];
    return all.map((each) => {
      const { who, steps, people, senders, onlyOwners } = each;
      const user = (onlyOwners && people?.[0]) || STRANGER;
      const isOther = who !== 'nobody' && config && !isOwner(config.data, platform, user);
      const part = ofChat || (isOther && set('others')) || (chats === 'groups' && set('groups'));
      return {
        kind: route ? 'routed' : chat ? 'chat' : 'platform',
        platform,
        profile,
        via: bot.profile,
        column: part || platform,
        // The id of a direct message on Slack starts with D.
        caller: { platform, chatType: chats === 'dm' ? 'dm' : 'group', chat: chat ?? `D${STRANGER}`, thread, user },
        chats,
        senders,
        onlyOwners,
        route,
        id,
        name,
        who,
        people: people?.length,
        commands: commandsFor(bot, chats, each),
        steps,
      };
    });
  }

  const [first = [], second] = scopesOf(bot, slice).map(waysFor);
  const isAlike = !second || (!set('groups') && first.map(sameness).join() === second.map(sameness).join());
  if (!isAlike) return [...first, ...second];
  return first.map((way, at) => ({
    ...way,
    chats: undefined,
    steps: distinct([...way.steps, ...(second?.[at]?.steps ?? [])]),
  }));
}

/** On Telegram a topic's id is `<chat>:<thread>`. */
function chatsWithParts({ platform, profile }: Bot, configOf: ConfigOf): Slice[] {
  return configOf(profile).parts.flatMap((key) => {
    const part = readPartKey(key);
    if (part?.platform !== platform || part.id === undefined) return [];
    const [chat, thread] = platform === 'telegram' ? part.id.split(':') : [part.id];
    return { chat, thread };
  });
}

/** The bot's own chats, those with settings, then those that routes hand to another profile. The widest comes first. */
export function chatWays(bot: Bot, configOf: ConfigOf): WayIn[] {
  const parts = chatsWithParts(bot, configOf);
  const apart = new Set(parts.flatMap(({ chat, thread }) => (chat && !thread ? chat : [])));
  const routed = bot.gateway.routes.flatMap((route) =>
    route.platform === bot.platform ? { route, chat: route.chat, thread: route.thread } : [],
  );
  return [{ apart }, ...parts, ...routed].flatMap((slice) =>
    waysOf(bot, slice, configOf).toSorted((a, b) => WHO.indexOf(a.who) - WHO.indexOf(b.who)),
  );
}
