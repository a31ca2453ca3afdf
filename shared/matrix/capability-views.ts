import type { CapabilityView, EndpointStatus } from '../capabilities/types';
import type { HomeSnapshot } from '../home/snapshot';
import { givenBy } from '../resolve/resolution';
import { overlaps } from '../resolve/tool-set';
import { surfacesThatCount } from '../views/surfaces';

const FEATURED = ['xai', 'homeassistant', 'cdp'];

export function capabilityViews(
  snapshot: HomeSnapshot,
  endpoints: ReadonlyMap<string, EndpointStatus>,
): CapabilityView[] {
  const { capabilities, saved } = snapshot;
  const { inventory } = saved;
  const surfaces = surfacesThatCount(snapshot, saved);
  return capabilities.flatMap(({ setting, statusOn: _statusOn, ...capability }) => {
    const tools = capability.tools.filter((name) => inventory.tools.has(name));
    const set = inventory.setOf(tools);
    if (tools.length === 0) return [];
    const selectedOn = surfaces.filter((surface) => overlaps(givenBy(saved.on(surface)), set));
    return {
      ...capability,
      tools,
      line: setting && snapshot.document.lineOf(setting),
      featured: FEATURED.includes(capability.id),
      endpoint: endpoints.get(capability.id),
      selectedOn,
      needed: selectedOn.length > 0 && !capability.extra,
    };
  });
}
