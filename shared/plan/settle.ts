import { labelOfKey, toolLabels } from '../catalog/labels';
import { ALL_COLUMNS } from '../config/paths';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { deniedEverywhere } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { deny, liftDenialsOf } from './deny';
import { surplusOn, type Goal, type Planned } from './goal';
import { bestList } from './list-search';
import { narrowLock, widenLocks } from './lock-edits';
import { judgedParts, settlePart } from './parts';
import { refuse, refuseMisshapen, type Refused } from './refusal';

export interface SettleOptions {
  /** Leave the platforms' lists as they are, and only deny. */
  readonly keepLists?: boolean;
  /** Whether a key's list may be created or get longer. Where it may not, the plugin denies what is unwanted. */
  readonly mayGrow?: (key: string) => boolean;
  /** The list to try first for a key. */
  readonly suggestion?: (key: string) => readonly string[] | undefined;
  /** Tools that are denied under `all`, rather than column by column, if any column still has them. */
  readonly denyEverywhere?: ToolSet;
  /**
   * The row of a tool that the user switches by itself. That row is never denied as a whole, even if all its tools are
   * off.
   */
  readonly singleToolOf?: string;
}

/**
 * Removes the denials of tools that are asked for. The other tools of a removed denial are denied again where a list
 * selects them.
 */
function liftDenials(goal: Goal, start: ResolvedConfig): ResolvedConfig {
  const { platforms } = start;
  const wantedAnywhere = unionOf(platforms, goal.on);
  if (wantedAnywhere === NONE) return start;

  const global = deniedEverywhere(start);
  let config = liftDenialsOf(start, ALL_COLUMNS, wantedAnywhere);
  config = deny(config, ALL_COLUMNS, global & ~deniedEverywhere(config) & ~wantedAnywhere, () => false);
  for (const column of platforms) {
    config = liftDenialsOf(config, column, goal.on(column));
    if (config === start) continue;
    const { selected, denied } = goal.before.on(column);
    config = deny(config, column, surplusOn(goal, config, column) & selected & denied, () => true);
  }
  return config;
}

function shortfall(goal: Goal, config: ResolvedConfig): Refused | undefined {
  for (const column of [...config.platforms, ...judgedParts(goal)]) {
    const { chosen, denials } = config.on(column);
    const wrong = (goal.on(column) & ~chosen) | surplusOn(goal, config, column);
    if (wrong === NONE) continue;
    const values = { platform: labelOfKey(column), tools: toolLabels(config.inventory.toolsIn(wrong)) };
    const malformed = denials.find(({ kind }) => kind === 'malformed');
    if (malformed) return refuseMisshapen(malformed.path);
    const code = config.overlay.size > 0 ? 'locked' : 'inexact';
    return refuse(code, say(`refusal.${code}`, values));
  }
  return undefined;
}

/**
 * Makes a config meet a goal, once any settings for all platforms have been edited. It mends each list and lock that is
 * wrong, has the plugin deny what is left over, and refuses if the goal is still not met.
 */
export function settle(goal: Goal, start: ResolvedConfig, options: SettleOptions = {}): Planned {
  const { keepLists, mayGrow = () => true, suggestion, denyEverywhere = NONE, singleToolOf } = options;
  const { platforms } = start;
  const byRow = (row: string): boolean => row !== singleToolOf;

  const widened = platforms.reduce((next, column) => widenLocks(next, column, goal.on(column)), start);
  let config = liftDenials(goal, widened);
  for (const key of keepLists ? [] : start.listKeys) {
    const mended = bestList(goal, config, key, suggestion?.(key));
    const grows = (mended.listOf(key)?.length ?? 0) > (config.listOf(key)?.length ?? 0);
    if (!grows || mayGrow(key)) config = mended;
  }

  const listed = config;
  if (platforms.some((column) => overlaps(surplusOn(goal, listed, column), denyEverywhere))) {
    config = deny(config, ALL_COLUMNS, denyEverywhere & ~deniedEverywhere(config), byRow);
  }
  for (const column of platforms) {
    // A tool that is being blocked everywhere stays in the locks, so that it comes back when the block is lifted.
    const unticked = goal.off(column) & goal.before.on(column).chosen & ~denyEverywhere;
    config = narrowLock(config, column, unticked | surplusOn(goal, config, column));
  }
  const judged = config;
  for (const column of platforms) {
    const surplus = surplusOn(goal, judged, column);
    if (surplus !== NONE) config = deny(config, column, surplus, byRow);
  }
  for (const key of judgedParts(goal)) config = settlePart(goal, config, key, denyEverywhere, byRow);
  return shortfall(goal, config) ?? { kind: 'planned', config, goal };
}
