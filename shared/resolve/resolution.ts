import type { Column } from '../catalog/columns';
import type { Denial, Lock, Names, Obstacle, Subtraction } from './causes';
import type { Correction } from './corrections';
import type { ToolSet } from './tool-set';

/** One column's tools together with their causes, so that a cell and its reasons cannot disagree. */
export interface Resolution {
  readonly column: Column;
  readonly names: Names;
  /** Names that the list turns on and `agent.disabled_toolsets` removes. */
  readonly removed: Names;
  readonly subtractions: readonly Subtraction[];
  readonly correction: Correction;
  /** The keys whose limits hold here, the column's own first and `all` last. */
  readonly limitKeys: readonly string[];
  readonly denials: readonly Denial[];
  readonly locks: readonly Lock[];
  /** The tools that Hermes itself picks for the column, before the plugin. */
  readonly selected: ToolSet;
  /** The tools that at least one of the column's locks leaves out. */
  readonly lockedOut: ToolSet;
  /** What the plugin's settings deny or lock out, whether or not the plugin is active. */
  readonly denied: ToolSet;
  /** Kanban tools that Hermes selects and then hides. */
  readonly hidden: ToolSet;
  /** The tools that the settings ask for: selected, and neither denied nor hidden. Their boxes are ticked. */
  readonly chosen: ToolSet;
  /** The selected tools that get past the plugin. While the plugin is not active, that is all of them. */
  readonly allowed: ToolSet;
  /** Chosen tools that are given only together with the shell, which is off. */
  readonly needsShell: ToolSet;
  /** What stands in the way of any of these tools, in the order in which Hermes and the plugin apply it. */
  whyOff(tools: ToolSet): Obstacle[];
}

/** The tools that a column is allowed, without the kanban tools that Hermes hides. */
export const givenBy = ({ allowed, hidden }: Resolution): ToolSet => allowed & ~hidden;
