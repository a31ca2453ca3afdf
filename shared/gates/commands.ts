import type { HomeSnapshot } from '../home/snapshot';
import type { Audience, ChatKind } from './audience';
import { extraSetting, idsIn, idsOf } from './settings';
import type { Commands } from './way';

/**
 * The chat commands that Hermes itself lets an audience send. Each list of admins guards only its own scope, and
 * only the profile in which the gateway starts has a say.
 */
export function commandsFor(
  launch: HomeSnapshot,
  platform: string,
  scope: ChatKind,
  { who, people }: Pick<Audience, 'who' | 'people'>,
): Commands {
  const setting = (key: string) => extraSetting(launch, platform, key);
  const list = setting(scope === 'dm' ? 'allow_admin_from' : 'group_allow_admin_from');
  const admins = list ? idsOf(list) : new Set();
  const hasAdmin = who === 'listed' && (people?.some((id) => admins.has(id)) ?? true);
  if (admins.size === 0 || hasAdmin) return { kind: 'all' };
  const own = scope === 'dm' ? idsIn(setting('user_allowed_commands')) : [];
  const names = own.length > 0 ? own : idsIn(setting('group_user_allowed_commands'));
  return { kind: 'admins', open: names.map((name) => name.replace(/^\/+/u, '').toLowerCase()) };
}
