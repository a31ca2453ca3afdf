// Entries of `profile_routes` that hand no chat to their profile.
import { mayServe, multiplexingIn } from '../../../gates/gateways';
import { routesIn, type Route } from '../../../gates/routes';
import type { HomeSnapshot } from '../../../home/snapshot';
import { hasReference } from '../../../host/surroundings';
import { say, type Message } from '../../../messages';
import type { RawFinding } from '../../subject';

function routeFault(snapshot: HomeSnapshot, entry: Route): Message | undefined {
  const { name: route, fault, profile, platform, chat, thread, guild } = entry;
  const { profiles } = snapshot.surroundings;
  if (fault) return say(`finding.route-unmatched.${fault.kind}`, { route, key: fault.key });
  if ([chat, thread, guild].some((id) => id && hasReference(id)))
    return say('finding.route-unmatched.reference', { route });
  if (platform !== platform.toLowerCase()) return say('finding.route-unmatched.incomplete', { route, key: 'platform' });
  if (profiles && !profiles.includes(profile)) return say('finding.route-unmatched.missing', { route, profile });
  return mayServe(snapshot, profile) ? undefined : say('finding.route-unmatched.unserved', { route, profile });
}

export function* idleRoutes(snapshot: HomeSnapshot): Iterable<RawFinding> {
  const routes = routesIn(snapshot).filter(({ enabled }) => enabled);
  const raw = { code: 'route-unmatched', severity: 'warning' } as const;
  if (routes[0] && !multiplexingIn(snapshot))
    yield { ...raw, at: routes[0].path, message: say('finding.route-unmatched.no-multiplexing') };
  for (const route of routes) {
    const message = routeFault(snapshot, route);
    if (message) yield { ...raw, at: route.path, item: String(route.index), line: route.line, message };
  }
}
