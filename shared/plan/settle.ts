import { surfaceLabel, toolLabels } from '../catalog/labels';
import { ALL_SURFACES } from '../config/paths';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { deniedEverywhere } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { deny, dropDenials } from './deny';
import { surplusOn, type Goal, type Planned } from './goal';
import { bestList } from './list-search';
import { narrowLock, widenLocks } from './lock-edits';
import { judgedParts, settlePart } from './parts';
import { refuse, refuseMisshapen, type Refused } from './refusal';

export interface Manner {
  /** Leave the platforms' lists as they are, and only deny. */
  readonly keepLists?: boolean;
  /** The list to try first for a key. */
  readonly suggestion?: (key: string) => readonly string[] | undefined;
  /** Tools that, if any surface still has them, are denied once for all. */
  readonly denyEverywhere?: ToolSet;
  /** A row whose tools the user switches one by one, and which is therefore not denied by name. */
  readonly singleToolOf?: string;
}

/** Drops the denials of tools that are asked for. What else an entry covered is denied again where it was selected. */
function liftDenials(goal: Goal, start: ResolvedConfig): ResolvedConfig {
  const { surfaces } = start;
  const askedAnywhere = unionOf(surfaces, goal.on);
  if (askedAnywhere === NONE) return start;

  const global = deniedEverywhere(start);
  let config = dropDenials(start, ALL_SURFACES, ({ tools }) => overlaps(tools, askedAnywhere));
  config = deny(config, ALL_SURFACES, global & ~deniedEverywhere(config) & ~askedAnywhere, () => false);
  for (const surface of surfaces) {
    config = dropDenials(config, surface, ({ tools }) => overlaps(tools, goal.on(surface)));
    if (config === start) continue;
    const { selected, denied } = goal.before.on(surface);
    config = deny(config, surface, surplusOn(goal, config, surface) & selected & denied, () => true);
  }
  return config;
}

function shortfall(goal: Goal, config: ResolvedConfig): Refused | undefined {
  for (const surface of [...config.surfaces, ...judgedParts(goal)]) {
    const { chosen, denials } = config.on(surface);
    const wrong = (goal.on(surface) & ~chosen) | surplusOn(goal, config, surface);
    if (wrong === NONE) continue;
    const values = { platform: surfaceLabel(surface), tools: toolLabels(config.inventory.toolsIn(wrong)) };
    const malformed = denials.find(({ kind }) => kind === 'malformed');
    if (malformed) return refuseMisshapen(malformed.path);
    const code = config.overlay.size > 0 ? 'locked' : 'inexact';
    return refuse(code, say(`refusal.${code}`, values));
  }
  return undefined;
}

/** After the settings for all platforms are edited: mends each list and lock that is now wrong, and denies what is left over. */
export function settle(goal: Goal, start: ResolvedConfig, manner: Manner = {}): Planned {
  const { keepLists, suggestion, denyEverywhere = NONE, singleToolOf } = manner;
  const { surfaces } = start;
  const byRow = (row: string): boolean => row !== singleToolOf;

  const widened = surfaces.reduce((next, surface) => widenLocks(next, surface, goal.on(surface)), start);
  let config = liftDenials(goal, widened);
  if (!keepLists) config = start.listKeys.reduce((next, key) => bestList(goal, next, key, suggestion?.(key)), config);

  const listed = config;
  if (surfaces.some((surface) => overlaps(surplusOn(goal, listed, surface), denyEverywhere))) {
    config = deny(config, ALL_SURFACES, denyEverywhere & ~deniedEverywhere(config), byRow);
  }
  for (const surface of surfaces) {
    // A tool that is blocked everywhere keeps its place in a lock, for when the block is lifted.
    const unticked = goal.off(surface) & goal.before.on(surface).chosen & ~denyEverywhere;
    config = narrowLock(config, surface, unticked | surplusOn(goal, config, surface));
  }
  const judged = config;
  for (const surface of surfaces) {
    const surplus = surplusOn(goal, judged, surface);
    if (surplus !== NONE) config = deny(config, surface, surplus, byRow);
  }
  for (const key of judgedParts(goal)) config = settlePart(goal, config, key, denyEverywhere, byRow);
  return shortfall(goal, config) ?? { kind: 'planned', config, goal };
}
