import { limitSettingsOf } from '../config/limit-kinds';
import { followedBy } from '../config/people';
import type { Intent } from '../contract/intents';
import type { ResolvedConfig } from '../resolve/installation';
import { beyondPart, deniedUnder } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { deny, dropDenials } from './deny';
import { plannedAsIs, surplusOn, type Goal, type Planned } from './goal';
import { narrowLock, widenLocks, withOwnLock } from './lock-edits';
import { managedAmong } from './refusal';
import { write } from './write';

/** A part has no list that Toolboard writes: only the plugin takes tools from it. */

export function columnsNamedBy(intent: Intent): readonly string[] {
  if (intent.kind === 'edit')
    return intent.edits.flatMap(({ path }) => path.at(-1) ?? []).filter((key) => key.includes('/'));
  if (intent.kind === 'copy') return [intent.column, intent.from];
  return 'columns' in intent ? intent.columns : 'column' in intent ? [intent.column] : [];
}

/** The parts that a goal can leave wrong, each after those above it. Any other part has no more than its platform. */
export function judgedParts({ before: { column, on, ownRuns }, columns }: Goal): string[] {
  const depthOf = (key: string): number => on(key).limitKeys.length;
  const named = columns.filter((key) => column(key).parent).toSorted((a, b) => depthOf(a) - depthOf(b));
  return [...new Set([...named, ...ownRuns])];
}

/** What the limits of everyone else withhold from a list of people that has them too. */
function takenByOthers(config: ResolvedConfig, key: string): ToolSet {
  const others = followedBy(config.data, key);
  return others === undefined ? NONE : config.on(others).denied;
}

/** Lifts a part's limits for some tools. What else a dropped denial covered stays denied, even if the platform lacks it today. */
function allow(start: ResolvedConfig, key: string, tools: ToolSet, may: ToolSet): ResolvedConfig {
  const config = overlaps(takenByOthers(start, key), tools) ? withOwnLock(start, key) : start;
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

/** Removes a part's own limits. It is then as its platform, or for a list of people as everyone else. */
export function planClearPart(config: ResolvedConfig, key: string): Planned {
  const paths = limitSettingsOf(key);
  const cleared = paths.reduce((next, path) => write(next, path, undefined), config);
  return managedAmong(config, paths) ?? plannedAsIs(config, cleared);
}
