import { limitKeysOf, type Column } from '../catalog/columns';
import { RENAMED_TOOLS } from '../catalog/names';
import { getIn, type Path } from '../config/data';
import { ALL_SURFACES, PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { ResolvedConfig } from './installation';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** Under a lock, the plugin lets these tools through and no others. */
export interface Lock {
  /** A column's key, or `all`. */
  readonly key: string;
  readonly path: Path;
  readonly names: readonly string[];
  /** Rows that it keeps whole. */
  readonly rows: readonly string[];
  readonly tools: ToolSet;
  readonly lockedOut: ToolSet;
}

export const lockPaths = (key: string): [tools: Path, rows: Path] => [
  [...PATHS.allowedTools, key],
  [...PATHS.allowedToolsets, key],
];

const RENAMES = Object.entries(RENAMED_TOOLS);

/** A renamed tool keeps its place, and a merged one only if all its parts have one. */
function withOtherSpellings(names: readonly string[]): string[] {
  const hasAllParts = (merged: string): boolean =>
    RENAMES.every(([old, current]) => current !== merged || names.includes(old));
  return [
    ...names,
    ...RENAMES.flatMap(([old, current]) => (names.includes(current) ? old : hasAllParts(current) ? current : [])),
  ];
}

export function toolsUnder({ inventory }: ResolvedConfig, names: readonly string[], rows: readonly string[]): ToolSet {
  return inventory.setOf(withOtherSpellings(names)) | unionOf(rows, (row) => inventory.rows.get(row)?.set ?? NONE);
}

/** A key without a value is a lock on nothing. */
export function lockUnder(config: ResolvedConfig, key: string): Lock | undefined {
  const paths = lockPaths(key);
  const path = paths.find((each) => getIn(config.data, each) !== undefined);
  if (!path) return undefined;
  const [names = [], rows = []] = paths.map((each) => namesAt(config.data, each));
  const tools = toolsUnder(config, names, rows);
  return {
    key,
    path,
    names,
    rows,
    tools,
    lockedOut: unionOf(config.inventory.rows.values(), ({ set }) => set) & ~tools,
  };
}

/** It has a lock, and the plugin to carry it out. */
export const hasActiveLock = (config: ResolvedConfig, column: string): boolean =>
  config.pluginActive && config.on(column).locks.length > 0;

/** Every one of them applies. */
export const locksOn = (config: ResolvedConfig, column: Column): Lock[] =>
  [...limitKeysOf(column), ALL_SURFACES].flatMap((key) => lockUnder(config, key) ?? []);
