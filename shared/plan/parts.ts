import { limitSettingsOf } from '../config/limit-kinds';
import { followedBy } from '../config/people';
import type { Intent } from '../contract/intents';
import type { ResolvedConfig } from '../resolve/installation';
import { beyondPart, deniedUnder } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { deny, liftDenialsOf } from './deny';
import { plannedAsIs, surplusOn, type Goal, type Planned } from './goal';
import { narrowLock, widenLocks, withOwnLock } from './lock-edits';
import { managedAmong } from './refusal';
import { write } from './write';

/**
 * Changes to a part of a platform, such as its groups. Toolboard writes no list for a part, only the plugin's limits.
 */

export function columnsNamedBy(intent: Intent): readonly string[] {
  if (intent.kind === 'edit')
    return intent.edits.flatMap(({ path }) => path.at(-1) ?? []).filter((key) => key.includes('/'));
  if (intent.kind === 'copy') return [intent.column, intent.from];
  return 'columns' in intent ? intent.columns : 'column' in intent ? [intent.column] : [];
}

/**
 * The parts that must be checked against a goal, each after the parts above it. Any other part gets no more than its
 * platform, and needs no check.
 */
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

/**
 * Lifts a part's limits for some tools. The other tools of a removed denial stay denied, even those that the platform
 * lacks today.
 */
function allow(start: ResolvedConfig, key: string, tools: ToolSet, may: ToolSet): ResolvedConfig {
  const config = overlaps(takenByOthers(start, key), tools) ? withOwnLock(start, key) : start;
  const lifted = liftDenialsOf(widenLocks(config, key, tools), key, tools);
  return deny(lifted, key, deniedUnder(config, key) & ~deniedUnder(lifted, key) & ~tools & ~may, () => false);
}

/** Mends a part's limits, after the platforms are right. The `kept` tools stay in its lock even where they are off. */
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
  // The whole row is denied, so that the part does not gain the row's other tools when its platform does.
  const rows = unionOf(config.inventory.rowsIn(surplus), ({ set }) => set);
  return deny(config, key, surplus | (rows & goal.off(key) & config.registry.registered), byRow);
}

/**
 * Removes a part's own limits. It then has its platform's tools, or if it is a list of people, those of everyone else.
 */
export function planClearPart(config: ResolvedConfig, key: string): Planned {
  const paths = limitSettingsOf(key);
  const cleared = paths.reduce((next, path) => write(next, path, undefined), config);
  return managedAmong(config, paths) ?? plannedAsIs(config, cleared);
}
