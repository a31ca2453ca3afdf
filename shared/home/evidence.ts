import type { Column } from '../catalog/columns';
import type { Evidence } from '../contract/evidence';
import { blindSpotsOf } from './coverage';
import type { HomeSnapshot } from './snapshot';

/** The strongest evidence that holds for a column's saved settings. Neither kind covers a run's own list or a part's limits. */
export function evidenceOn(snapshot: HomeSnapshot, { key, platform, ownList, role }: Column): Evidence {
  const { sightings, answered, asked, saved } = snapshot;
  if (ownList || role || saved.parts.includes(key)) return { level: 'rules' };
  const sighting = sightings.get(platform);
  if (sighting?.holds) return { level: 'seen', at: sighting.at };
  const isCovered = (): boolean =>
    ![asked?.skipped, ...blindSpotsOf(snapshot, saved)].some((each) => each?.columns.includes(platform));
  return { level: answered && isCovered() ? 'asked' : 'rules' };
}
