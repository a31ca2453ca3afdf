import type { CapabilityView, EndpointStatus } from '../capabilities/types';
import { overlaps } from '../resolve/tool-set';
import { surfacesOf } from './overview';
import { givenBy, type Situation } from './situation';

const FEATURED = ['xai', 'homeassistant', 'cdp'];

export function capabilityViews(
  situation: Situation,
  endpoints: ReadonlyMap<string, EndpointStatus>,
): CapabilityView[] {
  const { capabilities, reading, saved } = situation;
  const { inventory } = saved.world;
  // A default on a platform that nobody uses selects nothing, and Home Assistant's own starts with the token alone.
  const surfaces = surfacesOf(situation)
    .filter(({ key, suggested }) => (suggested && key !== 'homeassistant') || saved.listOf(key))
    .map(({ key }) => key);
  return capabilities.flatMap(({ setting, statusOn: _statusOn, ...capability }) => {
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
