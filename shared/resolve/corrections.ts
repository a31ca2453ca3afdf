import type { Column } from '../catalog/columns';
import type { Difference } from '../contract/hermes';
import type { Inventory } from './inventory';
import type { ToolSet } from './tool-set';
import { NOTHING_UNASKED, type Unasked } from './unasked';

/**
 * Where the rules are known to be wrong, or cannot tell. `shared/evidence` works these out. They hold through a draft,
 * so the planner has the plugin deny a tool that no list is known to keep out.
 */
export interface Corrections {
  /** Where the installed Hermes' answer contradicts the rules. */
  readonly answeredDifferences: readonly Difference[];
  /** By platform, the tools that real requests had and that no rule accounts for. */
  readonly seenTools: ReadonlyMap<string, readonly string[]>;
  readonly unasked: Unasked;
}

export const NO_CORRECTIONS: Corrections = { answeredDifferences: [], seenTools: new Map(), unasked: NOTHING_UNASKED };

/** The corrections for one column. */
export interface Correction {
  /** Selected, whatever the rules say. */
  readonly more: ToolSet;
  /** Not selected, whatever the rules say. */
  readonly fewer: ToolSet;
  /** Those of `more` that a real request had. */
  readonly seen: ToolSet;
  /** Those of `more` that rest on Hermes' answer alone. */
  readonly answered: ToolSet;
}

export function correctionFor(column: Column, corrections: Corrections, { setOf }: Inventory): Correction {
  // Hermes was asked about the platform's list, which HERMES_TUI_TOOLSETS replaces.
  const differences = column.variableList ? [] : corrections.answeredDifferences;
  const { more = [], fewer = [] } = differences.find(({ columns }) => columns.includes(column.key)) ?? {};
  const seen = setOf((column.ownList ? undefined : corrections.seenTools.get(column.platform)) ?? []);
  const kept = seen | corrections.unasked.tools;
  return { more: setOf(more) | kept, fewer: setOf(fewer) & ~kept, seen, answered: setOf(more) & ~kept };
}
