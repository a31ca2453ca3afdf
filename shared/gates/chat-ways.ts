// A bot's ways in: one for each group of senders who differ in how they are admitted or in which limits fit them.
import { partKey, readPartKey, type PartKind } from '../catalog/parts';
import { isOwner } from '../config/settings';
import { WHO } from '../contract/access';
import { hasSettings } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import { withoutRepeats } from '../contract/repeats';
import { chatTypeOf, knownChat } from './admission';
import { audienceOf, type ChatKind, type ChatSelection } from './audience';
import { commandsFor } from './commands';
import { isRead, type Bot, type ReadProfile } from './gateways';
import { ANY_CHAT, STRANGER } from './lists';
import { scopesOn } from './samples';
import { adminsAmong, sendersAmong, type Senders } from './senders';
import type { WayIn } from './way';

export type ConfigOf = (profile: ReadProfile) => ResolvedConfig;

function scopesOf({ profile, platform }: Bot, { route, chat }: ChatSelection): ChatKind[] {
  const possible = scopesOn(platform);
  if (possible.length === 1) return possible;
  const type = route?.guild ? 'group' : chat && chatTypeOf(profile, platform, chat);
  return type ? [type === 'dm' ? 'dm' : 'groups'] : possible;
}

const sameness = ({ who, people, senders, column, commands }: WayIn) =>
  JSON.stringify([who, people, senders, column, commands]);

/**
 * The ways in through some of a bot's chats. A list of people that has a row among the `wider` ways gets no second one,
 * since a chat's limits only take tools away.
 */
function waysOf(bot: Bot, slice: ChatSelection, configOf: ConfigOf, wider: readonly WayIn[] = []): WayIn[] {
  const { platform, gateway } = bot;
  const { route, chat, thread } = slice;
  const profile = (route && gateway.served.get(route.profile)) ?? bot.profile;
  const config = isRead(profile) ? configOf(profile) : undefined;
  function set(kind: PartKind, id?: string) {
    const key = partKey({ platform, kind, id });
    return config && hasSettings(config, key) ? key : undefined;
  }
  const id = [chat, thread].filter(Boolean).join(':') || route?.guild;
  const name = (id && knownChat(bot.profile, platform, id)?.name) || route?.name;
  const ofChat = id && (set('chat', id) ?? set('chat', chat));

  function waysFor(chats: ChatKind): WayIn[] {
    const audience = audienceOf(bot, chats, slice);
    if (!audience) return [];
    const hasRow = (list: string) => wider.some((way) => way.list === list && (way.chats ?? chats) === chats);
    const all: Senders[] = config
      ? [...sendersAmong(audience, bot, config, hasRow), ...adminsAmong(audience, bot, config, chats)]
      : [audience];
    return all.map((each) => {
      const { who, steps, people, senders, list, onlyOwners } = each;
      const user = ((onlyOwners || senders === 'people' || senders === 'admins') && people?.[0]) || STRANGER;
      const isOther = who !== 'nobody' && config && !isOwner(config.data, platform, user);
      const part =
        ofChat || (list && set('people', list)) || (isOther && set('others')) || (chats === 'groups' && set('groups'));
      return {
        kind: route ? 'routed' : chat ? 'chat' : 'platform',
        platform,
        profile,
        via: bot.profile,
        column: part || platform,
        caller: { platform, chatType: chats === 'dm' ? 'dm' : 'group', chat: chat ?? ANY_CHAT, thread, user },
        chats,
        senders,
        list,
        onlyOwners,
        route,
        id,
        name,
        who,
        people: people?.length,
        commands: commandsFor(gateway.launch.snapshot, platform, chats, each),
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
    steps: withoutRepeats([...way.steps, ...(second?.[at]?.steps ?? [])]),
  }));
}

/** The chats of a bot that have limits of their own. On Telegram a topic's id is `<chat>:<thread>`. */
function chatsWithParts({ platform, profile }: Bot, configOf: ConfigOf): ChatSelection[] {
  return configOf(profile).parts.flatMap((key) => {
    const part = readPartKey(key);
    if (part?.platform !== platform || part.kind !== 'chat' || !part.id) return [];
    const [chat, thread] = platform === 'telegram' ? part.id.split(':') : [part.id];
    return { chat, thread };
  });
}

/**
 * A bot's ways in: its ordinary chats, the chats with settings, then those that routes hand to another profile. Within
 * each, the widest audience comes first.
 */
export function chatWays(bot: Bot, configOf: ConfigOf): WayIn[] {
  const parts = chatsWithParts(bot, configOf);
  const apart = new Set(parts.flatMap(({ chat, thread }) => (chat && !thread ? chat : [])));
  const routed = bot.gateway.routes.flatMap((route) =>
    route.platform === bot.platform ? { route, chat: route.chat, thread: route.thread } : [],
  );
  const widestFirst = (slice: ChatSelection, wider?: readonly WayIn[]) =>
    waysOf(bot, slice, configOf, wider).toSorted((a, b) => WHO.indexOf(a.who) - WHO.indexOf(b.who));
  const own = widestFirst({ apart });
  return [
    ...own,
    ...parts.flatMap((slice) => widestFirst(slice, own)),
    ...routed.flatMap((slice) => widestFirst(slice)),
  ];
}
