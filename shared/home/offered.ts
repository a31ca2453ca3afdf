import { givenBy, type Resolution } from '../resolve/resolution';
import type { ToolSet } from '../resolve/tool-set';
import { asEnforced } from './enforcement';
import type { HomeSnapshot } from './snapshot';

/** The tools that the agent has in a column, or may have in some request. */
export function withinReach(snapshot: HomeSnapshot, resolution: Resolution): ToolSet {
  const enforced = asEnforced(snapshot, resolution);
  return givenBy(enforced) & ~enforced.needsShell & ~snapshot.outOfReach(resolution.column.platform);
}

/** The tools within reach, without those that the platform's last real request lacked. */
export const offeredBy = (snapshot: HomeSnapshot, resolution: Resolution): ToolSet =>
  withinReach(snapshot, resolution) & ~snapshot.toolsThatAre('missing', resolution.column.platform);
