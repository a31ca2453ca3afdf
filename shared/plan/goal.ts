import type { ResolvedConfig } from '../resolve/installation';
import { deniedEverywhere } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Refused } from './refusal';

type ByColumn = (column: string) => ToolSet;

/** What one intent asks of each column. Every other tool must stay as it was in `before`. */
export interface Goal {
  readonly before: ResolvedConfig;
  /** The columns that the intent names. A part that is not among them may gain what its platform is asked to gain. */
  readonly columns: readonly string[];
  readonly on: ByColumn;
  readonly off: ByColumn;
  /** The tools that may come on as a side effect, and need not. */
  readonly may: ByColumn;
  /** The tools to take off Hermes' own list, although the plugin withholds them anyway. */
  readonly unlist: ByColumn;
}

const nowhere: ByColumn = () => NONE;

export const within =
  (columns: readonly string[], tools: ByColumn): ByColumn =>
  (column) =>
    columns.includes(column) ? tools(column) : NONE;

export const goalOf = (before: ResolvedConfig, wanted: Partial<Omit<Goal, 'before'>> = {}): Goal => ({
  before,
  columns: [],
  on: nowhere,
  off: nowhere,
  may: nowhere,
  unlist: nowhere,
  ...wanted,
});

export function wantedOn({ before, on, off }: Goal, column: string): ToolSet {
  const { selected, denied } = before.on(column);
  return ((selected & ~denied) | on(column)) & ~off(column);
}

/** What only its maker's limits kept from a job, and the maker is now to have. */
function intendedForMaker(goal: Goal, config: ResolvedConfig, key: string): ToolSet {
  const { maker } = config.column(key);
  if (!maker) return NONE;
  const { selected, limitKeys } = goal.before.on(key);
  const makersKeys = limitKeys.filter((each) => config.column(each).platform === maker.platform);
  return unionOf(makersKeys, (each) => intendedOn(goal, config, each)) & selected & ~deniedEverywhere(goal.before);
}

/** What a column may gain: what was asked for it, and unless it is named, what was asked for those that it follows. */
export function intendedOn(goal: Goal, config: ResolvedConfig, key: string): ToolSet {
  const { parent } = config.column(key);
  const wanted = goal.on(key) | goal.may(key);
  if (!parent || goal.columns.includes(key)) return wanted;
  return (
    wanted | ((intendedOn(goal, config, parent.key) | intendedForMaker(goal, config, key)) & ~config.on(key).denied)
  );
}

/**
 * The tools that a column would get against the goal. Those of a plugin whose toolset has no known name are left out,
 * since no denial can reach them.
 */
export function surplusOn(goal: Goal, config: ResolvedConfig, column: string): ToolSet {
  const { selected, denied, chosen } = config.on(column);
  const unhidden = goal.before.on(column).hidden & chosen & ~goal.on(column);
  const unwanted = (selected & ~denied & ~wantedOn(goal, column)) | unhidden;
  return unwanted && unwanted & ~intendedOn(goal, config, column) & ~config.unasked.nameless;
}

/**
 * The tools that a column's list should not select: its surplus, those to `unlist`, and any that it newly selects only
 * for a lock to withhold them.
 */
export function listedSurplusOn(goal: Goal, config: ResolvedConfig, column: string): ToolSet {
  const { selected, lockedOut } = config.on(column);
  const grown = lockedOut & ~goal.before.on(column).selected & ~goal.may(column);
  return surplusOn(goal, config, column) | (selected & (grown | goal.unlist(column)));
}

export type Planned = { readonly kind: 'planned'; readonly config: ResolvedConfig; readonly goal: Goal } | Refused;

/**
 * The plan for an intent that names settings rather than tools. Whatever those settings switch on counts as asked for.
 */
export const plannedAsIs = (before: ResolvedConfig, config: ResolvedConfig): Planned => ({
  kind: 'planned',
  config,
  goal: goalOf(before, { may: (column) => config.on(column).selected }),
});
