import type { Column, Replacements } from '../catalog/columns';
import type { ResolvedConfig } from './installation';
import type { Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';

/**
 * What changes the tools from outside the lists, such as a variable. No draft can change it, and the scratch home where
 * Hermes is asked lacks it.
 */
export interface Outside extends Replacements {
  /** The name that each item such as `${X}` stands for. */
  readonly variables?: ReadonlyMap<string, string>;
  /** Hermes has yet to add `connections` to the saved lists. */
  readonly addsConnections?: boolean;
}

export const CODING = 'coding';

export const filledIn = ({ outside }: ResolvedConfig, { fillsInVariables }: Column, item: string): string =>
  (fillsInVariables && outside.variables?.get(item)) || item;

/** The tools that a column gets only in a code workspace, or only once Hermes has updated the file. */
export function givenAtTimes({ registry }: ResolvedConfig, { names, selected, correction }: Resolution): ToolSet {
  const always = unionOf(names, ([name, { rule }]) =>
    rule === 'coding-focus' || rule === 'migration' ? NONE : registry.gives(name),
  );
  return selected & ~always & ~correction.more;
}
