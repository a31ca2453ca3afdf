import type { Column } from '../catalog/columns';
import type { Evidence } from '../contract/evidence';
import type { HomeSnapshot } from './snapshot';

/** The strongest evidence that holds for a column's saved settings. Neither kind covers a run's own list. */
export function evidenceOn({ sightings, answered }: HomeSnapshot, { platform, ownList, role }: Column): Evidence {
  if (ownList || role) return { level: 'rules' };
  const sighting = sightings.get(platform);
  if (sighting?.holds) return { level: 'seen', at: sighting.at };
  return { level: answered ? 'asked' : 'rules' };
}
