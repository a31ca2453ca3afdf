import type { CapabilityView, EndpointStatus } from '../capabilities/types';
import { overlaps } from '../resolve/tool-set';
import { givenBy, type Situation } from './situation';

const FEATURED = ['xai', 'homeassistant', 'cdp'];

export function capabilityViews(
  { capabilities, reading, saved }: Situation,
  endpoints: ReadonlyMap<string, EndpointStatus>,
): CapabilityView[] {
  const { inventory, surfaces } = saved.world;
  return capabilities.flatMap(({ setting, statusOn: _, ...capability }) => {
    const tools = capability.tools.filter((name) => inventory.tools.has(name));
    const set = inventory.setOf(tools);
    if (tools.length === 0) return [];
    return {
      ...capability,
      tools,
      line: setting && reading.document.lineOf(setting),
      featured: FEATURED.includes(capability.id),
      endpoint: endpoints.get(capability.id),
      selectedOn: surfaces.filter((surface) => overlaps(givenBy(saved.on(surface)), set)),
    };
  });
}
