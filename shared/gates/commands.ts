import { isId } from '../contract/ids';
import type { HomeSnapshot } from '../home/snapshot';
import type { Audience, ChatKind } from './audience';
import { asStarted, extraSetting, idsIn, idsOf, type GatewayHome } from './settings';
import type { Commands } from './way';

type Senders = Pick<Audience, 'who' | 'people'>;

function adminsIn(launch: GatewayHome, platform: string, scope: ChatKind): ReadonlySet<string> {
  const list = extraSetting(launch, platform, scope === 'dm' ? 'allow_admin_from' : 'group_allow_admin_from');
  return list ? idsOf(list) : new Set();
}

/** The people whom Hermes lets send every chat command, by its config or as the running gateway started. */
export function adminsOf(launch: HomeSnapshot, platform: string, scope: ChatKind): string[] {
  const ids = [launch, asStarted(launch)].flatMap((home) => (home ? [...adminsIn(home, platform, scope)] : []));
  return [...new Set(ids)].filter((id) => isId(platform, 'user', id));
}

function commandsIn(launch: GatewayHome, platform: string, scope: ChatKind, { who, people }: Senders): Commands {
  const setting = (key: string) => extraSetting(launch, platform, key);
  const admins = adminsIn(launch, platform, scope);
  const hasAdmin = who === 'listed' && (people?.some((id) => admins.has(id)) ?? true);
  if (admins.size === 0 || hasAdmin) return { kind: 'all' };
  const own = scope === 'dm' ? idsIn(setting('user_allowed_commands')) : [];
  const names = own.length > 0 ? own : idsIn(setting('group_user_allowed_commands'));
  return { kind: 'admins', open: names.map((name) => name.replace(/^\/+/u, '').toLowerCase()) };
}

/**
 * The chat commands that Hermes itself lets an audience send. Direct messages and groups each have their own list of
 * admins, which only the profile that runs the gateway can set. A running gateway keeps the lists that it started with.
 */
export function commandsFor(launch: HomeSnapshot, platform: string, scope: ChatKind, senders: Senders): Commands {
  const started = asStarted(launch);
  const now = commandsIn(launch, platform, scope, senders);
  const atStart = started ? commandsIn(started, platform, scope, senders) : now;
  if (now.kind !== 'admins' || atStart.kind !== 'admins') return { kind: 'all' };
  return { kind: 'admins', open: [...new Set([...now.open, ...atStart.open])] };
}
