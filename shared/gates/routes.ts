// `profile_routes`, which hand a chat to another profile.
import { hasRule } from '../catalog/catalog';
import { asText, getIn, isList, isMapping, isTruthy, type Path, type Value } from '../config/data';
import { memoByIdentity } from '../memo';
import type { Sender } from '../contract/access';
import type { HomeSnapshot } from '../home/snapshot';
import { PROFILE_NAME } from '../host/host';
import { gatewaySetting } from './settings';

export interface Route {
  /** The route's `name`, or else one of its ids, or else its number in the list. */
  readonly name: string;
  readonly platform: string;
  readonly profile: string;
  readonly guild?: string;
  readonly chat?: string;
  readonly thread?: string;
  /** The one person whom the route is for. Hermes reads this from 0.22 on. */
  readonly user?: string;
  readonly enabled: boolean;
  /** Why the route never matches: this key is missing or invalid, or holds an id without quotes. */
  readonly fault?: { readonly kind: 'incomplete' | 'unquoted'; readonly key: string };
  readonly path: Path;
  readonly index: number;
  readonly file?: string;
  readonly line?: number;
}

const ID_KEYS = ['guild_id', 'chat_id', 'thread_id'];

function readRoute(entry: Value, index: number, isRevised: boolean): Omit<Route, 'path' | 'index'> {
  const given = (key: string) => (isTruthy(getIn(entry, [key])) ? asText(getIn(entry, [key]) ?? '') : undefined);
  const [platform = '', profile = ''] = [given('platform'), given('profile')?.trim().toLowerCase()];
  const [guild, chat, thread] = ID_KEYS.map(given);
  const missing = platform ? !PROFILE_NAME.test(profile) && 'profile' : 'platform';
  const unquoted = !isRevised && ID_KEYS.find((key) => given(key) && typeof getIn(entry, [key]) !== 'string');
  return {
    name: given('name') ?? chat ?? thread ?? guild ?? `#${index + 1}`,
    platform,
    profile,
    guild,
    chat,
    thread,
    user: isRevised ? given('user_id') : undefined,
    enabled: !isMapping(entry) || !entry.has('enabled') || isTruthy(entry.get('enabled')),
    fault: missing ? { kind: 'incomplete', key: missing } : unquoted ? { kind: 'unquoted', key: unquoted } : undefined,
  };
}

const weightOf = ({ guild, chat, thread, user }: Route) =>
  (guild ? 2 : 0) + (chat ? 4 : 0) + (thread ? 8 : 0) + (user ? 16 : 0);

/** Hermes tries the most specific route first, and equally specific ones in the file's order. */
const byPrecedence = (a: Route, b: Route) => weightOf(b) - weightOf(a) || a.index - b.index;

export const routesIn = memoByIdentity((snapshot: HomeSnapshot): readonly Route[] => {
  const { value, path, file, line } = gatewaySetting(snapshot, 'profile_routes') ?? {};
  if (!path || !isList(value)) return [];
  return value
    .map((entry, index) => ({
      ...readRoute(entry, index, hasRule(snapshot.saved.catalog, 'revisedRoutes')),
      path,
      index,
      file,
      line: line && snapshot.document.lineOf(path, index),
    }))
    .toSorted(byPrecedence);
});

const byChat = memoByIdentity((routes: readonly Route[]) => {
  const groups = new Map<string | undefined, Route[]>();
  for (const route of routes) groups.set(route.chat, [...(groups.get(route.chat) ?? []), route]);
  return groups;
});

export const routeFor = (routes: readonly Route[], sender: Sender): Route | undefined =>
  [...new Set([sender.chat, sender.parentChat, undefined])]
    .flatMap((chat) => byChat(routes).get(chat) ?? [])
    .filter(
      ({ platform, guild, thread, user }) =>
        platform === sender.platform &&
        (!user || user === sender.user) &&
        (!thread || thread === sender.thread) &&
        (!guild || guild === sender.guild),
    )
    .toSorted(byPrecedence)[0];
