import type { CapabilityView, EndpointStatus } from '../capabilities/types';
import { overlaps } from '../resolve/tool-set';
import { givenBy, type Situation } from './situation';
import { surfacesThatCount } from './surfaces';

const FEATURED = ['xai', 'homeassistant', 'cdp'];

export function capabilityViews(
  situation: Situation,
  endpoints: ReadonlyMap<string, EndpointStatus>,
): CapabilityView[] {
  const { capabilities, reading, saved } = situation;
  const { inventory } = saved.world;
  const surfaces = surfacesThatCount(situation, saved);
  return capabilities.flatMap(({ setting, statusOn: _statusOn, ...capability }) => {
    const tools = capability.tools.filter((name) => inventory.tools.has(name));
    const set = inventory.setOf(tools);
    if (tools.length === 0) return [];
    const selectedOn = surfaces.filter((surface) => overlaps(givenBy(saved.on(surface)), set));
    return {
      ...capability,
      tools,
      line: setting && reading.document.lineOf(setting),
      featured: FEATURED.includes(capability.id),
      endpoint: endpoints.get(capability.id),
      selectedOn,
      needed: selectedOn.length > 0 && !capability.extra,
    };
  });
}
