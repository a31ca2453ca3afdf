import { labelOfKey } from '../catalog/labels';
import { limitKeysOf } from '../catalog/columns';
import { partKey, partKindsOf } from '../catalog/parts';
import { limitSettingsOf } from '../config/limit-kinds';
import { ownersPath } from '../config/paths';
import { ownersOf } from '../config/settings';
import type { Intent, IntentOf } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { beyondPart, deniedUnder } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { deny, dropDenials } from './deny';
import { goalOf, plannedAsIs, surplusOn, type Goal, type Planned } from './goal';
import { narrowLock, widenLocks } from './lock-edits';
import { managedAmong, refuse, type Refused } from './refusal';
import { write, writeNames } from './write';
import { refuseWrongOwners } from './wrong-ids';

/** A part has no list that Toolboard writes: only the plugin takes tools from it. */

export function columnsNamedBy(intent: Intent): readonly string[] {
  if (intent.kind === 'edit')
    return intent.edits.flatMap(({ path }) => path.at(-1) ?? []).filter((key) => key.includes('/'));
  if (intent.kind === 'copy') return [intent.column, intent.from];
  return intent.kind === 'switch' ? intent.columns : 'column' in intent ? [intent.column] : [];
}

/** The parts that a goal can leave wrong, each after those above it. Any other part has no more than its platform. */
export function judgedParts({ before: { column, ownRuns }, columns }: Goal): string[] {
  const depthOf = (key: string): number => limitKeysOf(column(key)).length;
  const named = columns.filter((key) => column(key).parent).toSorted((a, b) => depthOf(a) - depthOf(b));
  return [...new Set([...named, ...ownRuns])];
}

/** What else a dropped entry covered stays denied, even if the platform lacks it today. */
function allow(config: ResolvedConfig, key: string, tools: ToolSet, may: ToolSet): ResolvedConfig {
  const lifted = dropDenials(widenLocks(config, key, tools), key, (denial) => overlaps(denial.tools, tools));
  return deny(lifted, key, deniedUnder(config, key) & ~deniedUnder(lifted, key) & ~tools & ~may, () => false);
}

/** Once the platforms are as they should be. `kept` tools keep their place in a lock. */
export function settlePart(
  goal: Goal,
  start: ResolvedConfig,
  key: string,
  kept: ToolSet,
  byRow: (row: string) => boolean,
): ResolvedConfig {
  const on = goal.on(key) && goal.on(key) & ~beyondPart(start, key);
  const allowed = on === NONE ? start : allow(start, key, on, goal.may(key));
  const unticked = goal.off(key) & goal.before.on(key).chosen & ~kept;
  const config = narrowLock(allowed, key, unticked | surplusOn(goal, allowed, key));
  const surplus = surplusOn(goal, config, key);
  if (surplus === NONE) return config;
  // A row goes off whole, so that the part does not get the rest of it when its platform does.
  const rows = unionOf(config.inventory.rowsIn(surplus), ({ set }) => set);
  return deny(config, key, surplus | (rows & goal.off(key) & config.registry.registered), byRow);
}

/** The part is as its platform again. */
export function planClearPart(config: ResolvedConfig, key: string): Planned {
  const paths = limitSettingsOf(key);
  const cleared = paths.reduce((next, path) => write(next, path, undefined), config);
  return managedAmong(config, paths) ?? plannedAsIs(config, cleared);
}

const needsOwners = (platform: string): Refused =>
  refuse('no-owners', say('part.needs-owners', { platform: labelOfKey(platform), key: platform }));

/** Without an owner, a limit that is meant for everyone else would hold for the user too. */
export function refuseOwnerless(config: ResolvedConfig, planned: Planned): Refused | undefined {
  if (planned.kind === 'refused') return undefined;
  const { parts, column, data } = planned.config;
  const ownerless = parts
    .map(column)
    .find(
      ({ key, part, platform }) =>
        part?.kind === 'others' && !config.parts.includes(key) && ownersOf(data, platform).length === 0,
    );
  return ownerless && needsOwners(ownerless.platform);
}

export function planOwners(config: ResolvedConfig, { column, ids }: IntentOf<'owners'>): Planned {
  if (config.column(column).parent || !partKindsOf(column).includes('others'))
    return refuse('no-people', say('part.no-people', { platform: labelOfKey(column) }));
  const path = ownersPath(column);
  const owners = [...new Set(ids.map((id) => id.trim()).filter(Boolean))];
  if (owners.length === 0 && config.parts.includes(partKey({ platform: column, kind: 'others' })))
    return needsOwners(column);
  const after = owners.length > 0 ? writeNames(config, path, owners) : write(config, path, undefined);
  const refusal = refuseWrongOwners(config, column, owners) ?? managedAmong(config, [path]);
  return refusal ?? { kind: 'planned', config: after, goal: goalOf(config) };
}
