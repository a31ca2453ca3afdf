import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { Resolution } from '../resolve/resolution';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { concerning, type Cause } from './cause';

/** What the platform's last real request says of some tools. */
export function sightingCauses(snapshot: HomeSnapshot, resolution: Resolution, tools: ToolSet): Cause[] {
  const { column, selected, correction } = resolution;
  const { saved, sightings } = snapshot;
  // The plugin records requests by platform, so a part has no sighting.
  const sighting = sightings.get(column.key);
  const { at: time = 0, given = NONE, lacking = NONE } = sighting ?? {};
  const added = correction.seen;
  const unexpected = added & (sighting?.unexpected ?? NONE);
  const cause = (status: Cause['status'], message: Cause['message'], about: ToolSet): Cause[] =>
    (about & tools) === NONE ? [] : [{ status, message, detail: concerning(saved, about, tools) }];
  return [
    ...cause('pass', say('seen.why.unexpected', { time }), unexpected),
    ...cause('pass', say('seen.why.given', { time }), given & selected & ~unexpected & ~lacking),
    ...cause('unknown', say('seen.why.earlier'), added & ~given),
    ...cause('fail', say('seen.why.lacking', { time }), lacking & selected),
  ];
}
