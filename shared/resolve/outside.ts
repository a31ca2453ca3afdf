import type { Column, Replacements } from '../catalog/columns';
import type { RealFolder } from './folders';

/**
 * What changes the tools from outside the lists, such as a variable. No draft can change it, and the scratch home where
 * Hermes is asked lacks it.
 */
export interface Outside extends Replacements {
  /** The name that each item such as `${X}` stands for. */
  readonly variables?: ReadonlyMap<string, string>;
  /** Hermes has yet to add `connections` to the saved lists. */
  readonly addsConnections?: boolean;
  readonly realFolder?: RealFolder;
}

export const CODING = 'coding';

export const filledIn = ({ outside }: { outside: Outside }, { fillsInVariables }: Column, item: string): string =>
  (fillsInVariables && outside.variables?.get(item)) || item;
