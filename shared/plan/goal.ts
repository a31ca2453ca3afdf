import type { ResolvedConfig } from '../resolve/installation';
import { NONE, type ToolSet } from '../resolve/tool-set';
import type { Refused } from './refusal';

type BySurface = (surface: string) => ToolSet;

/** What one intent asks of each surface. Every other tool must stay as it was in `before`. */
export interface Goal {
  readonly before: ResolvedConfig;
  /** Those that it names. A part that is not among them may gain what its platform was asked to. */
  readonly columns: readonly string[];
  readonly on: BySurface;
  readonly off: BySurface;
  /** May come on, and need not. */
  readonly may: BySurface;
  /** Withheld by the plugin, and to leave Hermes' list all the same. */
  readonly unlist: BySurface;
}

const nowhere: BySurface = () => NONE;

export const within =
  (surfaces: readonly string[], tools: BySurface): BySurface =>
  (surface) =>
    surfaces.includes(surface) ? tools(surface) : NONE;

export const goalOf = (before: ResolvedConfig, asked: Partial<Omit<Goal, 'before'>> = {}): Goal => ({
  before,
  columns: [],
  on: nowhere,
  off: nowhere,
  may: nowhere,
  unlist: nowhere,
  ...asked,
});

export function wantedOn({ before, on, off }: Goal, surface: string): ToolSet {
  const { selected, denied } = before.on(surface);
  return ((selected & ~denied) | on(surface)) & ~off(surface);
}

export function askedOn(goal: Goal, config: ResolvedConfig, key: string): ToolSet {
  const { parent } = config.column(key);
  const follows = parent && !goal.columns.includes(key);
  return goal.on(key) | goal.may(key) | (follows ? askedOn(goal, config, parent.key) & ~config.on(key).denied : NONE);
}

/** The tools that a surface would get and should not, as far as a denial can reach them. */
export function surplusOn(goal: Goal, config: ResolvedConfig, surface: string): ToolSet {
  const { selected, denied, chosen } = config.on(surface);
  const unhidden = goal.before.on(surface).hidden & chosen & ~goal.on(surface);
  const unwanted = (selected & ~denied & ~wantedOn(goal, surface)) | unhidden;
  return unwanted && unwanted & ~askedOn(goal, config, surface) & ~config.unasked.nameless;
}

/** Those, and what its list should not select although the plugin withholds it. A locked column's list grows no more than it must. */
export function listedSurplusOn(goal: Goal, config: ResolvedConfig, surface: string): ToolSet {
  const { selected, lockedOut } = config.on(surface);
  const grown = lockedOut & ~goal.before.on(surface).selected & ~goal.may(surface);
  return surplusOn(goal, config, surface) | (selected & (grown | goal.unlist(surface)));
}

export type Planned = { readonly kind: 'planned'; readonly config: ResolvedConfig; readonly goal: Goal } | Refused;

/** For an intent that names settings rather than tools: whatever they switch on is asked for. */
export const plannedAsIs = (before: ResolvedConfig, config: ResolvedConfig): Planned => ({
  kind: 'planned',
  config,
  goal: goalOf(before, { may: (surface) => config.on(surface).selected }),
});
