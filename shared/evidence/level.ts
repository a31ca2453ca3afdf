import type { Column } from '../catalog/columns';
import type { ColumnEvidence } from '../contract/evidence';
import type { AppliedEvidence } from './apply';

/**
 * The strongest evidence for a column's saved settings. None covers a job's or a route's own list, or a part's limits.
 */
export function evidenceOn(applied: AppliedEvidence, { key, platform, ownList, role }: Column): ColumnEvidence {
  const { sightings, currentAnswer, blindSpots, saved } = applied;
  if (ownList || role || saved.parts.includes(key)) return { level: 'rules' };
  const sighting = sightings.get(platform);
  if (sighting?.holds) return { level: 'seen', at: sighting.at };
  const isLeftOut = [currentAnswer?.skipped, ...blindSpots].some((each) => each?.columns.includes(platform));
  return { level: currentAnswer && !isLeftOut ? 'asked' : 'rules' };
}
