import { CONTEXT_ENGINE, RENAMED_TOOLS, serverToolName, serverToolset, spellingsOf } from '../catalog/names';
import type { Mapping, Path } from '../config/data';
import { limitUnder } from '../config/limit-kinds';
import { PATHS } from '../config/paths';
import { allNamesUnder } from '../config/settings';
import type { Lock } from './causes';
import type { ResolvedConfig } from './installation';
import type { Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';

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
  const limit = limitUnder(config.data, 'lock', key);
  if (!limit) return undefined;
  const { path, lists } = limit;
  const { tools: names = [], toolsets: rows = [] } = lists;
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

export const isUnknownTool = ({ inventory }: ResolvedConfig, name: string): boolean =>
  inventory.setOf(spellingsOf(name)) === NONE;

/** The entries of a lock that may stand for tools of a row that does not have them by name. */
export function doubtfulIn(config: ResolvedConfig, { names, rows }: Lock) {
  const { inventory, unasked } = config;
  const mayBePlugins = (row: string): boolean =>
    inventory.rows.get(row)?.kind === 'builtin'
      ? unasked.plugins.some(({ toolsets }) => toolsets.includes(row))
      : row !== CONTEXT_ENGINE && !row.startsWith(serverToolset('')) && !unasked.rows.some(({ name }) => name === row);
  return {
    names: names.filter((name) => !name.startsWith('mcp__') && isUnknownTool(config, name)),
    rows: unasked.nameless === NONE ? [] : rows.filter(mayBePlugins),
  };
}

/** Whether unknown tools that come through a toolset can get past a column's locks. */
export const mayPassAs = (config: ResolvedConfig, { locks }: Resolution, toolset: string): boolean =>
  locks.every((lock) => lock.rows.includes(toolset) || doubtfulIn(config, lock).names.length > 0);

/** Plugins' tools that are locked out, unless an unknown name in the lock is one of them or their toolset's. */
export function mayPassLocks(config: ResolvedConfig, { locks, lockedOut, selected, denials }: Resolution): ToolSet {
  if (locks.length === 0) return NONE;
  const { inventory, unasked } = config;
  const standIns = unionOf(inventory.rows.values(), ({ kind, standIn }) => (kind === 'mcp' ? NONE : standIn));
  const nameless = unionOf(inventory.rowsIn(unasked.nameless), ({ set }) => set);
  const shut = unionOf(locks, (lock) => {
    const { names, rows } = doubtfulIn(config, lock);
    return lock.lockedOut & ~(names.length > 0 ? standIns : NONE) & ~(rows.length > 0 ? nameless : NONE);
  });
  return selected & lockedOut & ~shut & ~unionOf(denials, ({ tools }) => tools);
}

/**
 * The tools that locks and `kept_tools` name on a server, which may be all that is known of one that was never listed.
 */
export function allowedServerTools(data: Mapping, server: string): { server: string; tool: string }[] {
  const prefix = serverToolName(server, '');
  return [...allNamesUnder(data, PATHS.allowedTools), ...allNamesUnder(data, PATHS.keptTools)].flatMap((name) =>
    name.startsWith(prefix) ? { server, tool: name.slice(prefix.length) } : [],
  );
}
