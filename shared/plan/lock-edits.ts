import { spellingsOf } from '../catalog/names';
import { sameValue } from '../config/data';
import { followedBy } from '../config/people';
import { denialPath } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import type { Lock } from '../resolve/causes';
import { lockPaths, lockUnder, toolsUnder } from '../resolve/locks';
import { rowTools } from '../resolve/reach';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { denyRowExcept } from './deny';
import { adoptConditions } from './limit-edits';
import { addNames, write, writeNames } from './write';

/**
 * A list of people that gets a lock loses the limits of everyone else. So that it gains nothing unasked by that, their
 * conditions become its own, and so do the denials that its lock does not make up for.
 */
function adoptLimits(config: ResolvedConfig, key: string, others: string, letThrough: ToolSet): ResolvedConfig {
  let adopted = adoptConditions(config, key, others);
  for (const { kind, name, tools, kept } of config.denialsUnder(others)) {
    const row = kept === NONE ? undefined : config.inventory.rows.get(name);
    if (row) adopted = denyRowExcept(adopted, key, row, kept);
    else if (kind !== 'malformed' && (tools === NONE || overlaps(tools, letThrough)))
      adopted = addNames(adopted, denialPath(kind, key), [name]);
  }
  return adopted;
}

/**
 * Writes a lock that lets these tools through, each by its own name. Only a row whose tools are unknown is named as a
 * whole. The `old` entries stay if they still fit, or if they name nothing known.
 */
export function writeLock(
  config: ResolvedConfig,
  key: string,
  tools: ToolSet,
  old: Pick<Lock, 'names' | 'rows'>,
): ResolvedConfig {
  const { inventory } = config;
  const unknown = inventory.rowsIn(tools).flatMap(({ name, standIn }) => (overlaps(tools, standIn) ? name : []));
  const fits = (row: string): boolean => unknown.includes(row) || covers(tools, inventory.rows.get(row)?.set ?? NONE);
  const rows = [...new Set([...old.rows.filter(fits), ...unknown])];
  const staying = old.names.filter((name) => covers(tools, inventory.setOf(spellingsOf(name))));
  // A plugin's toolset may not have the plugin's name, so the tools that the plugin declares are also named one by one.
  const sure = rows.filter((row) => !overlaps(rowTools(config, row), config.unasked.nameless));
  const added = inventory
    .toolsIn(tools & ~toolsUnder(config, staying, sure))
    .flatMap(({ name, knownAs }) => (knownAs === 'standIn' ? [] : name));
  const names = [...staying, ...added.toSorted()];

  const [toolsPath, rowsPath] = lockPaths(key);
  const now = lockUnder(config, key);
  if (now && sameValue(now.names, names) && sameValue(now.rows, rows)) return config;
  const others = followedBy(config.data, key);
  const start = others === undefined ? config : adoptLimits(config, key, others, toolsUnder(config, names, rows));
  const named = writeNames(start, toolsPath, names);
  return rows.length > 0 ? writeNames(named, rowsPath, rows) : write(named, rowsPath, undefined);
}

/** Locks a list of people on the tools that it has, which frees it from the limits of everyone else. */
export function withOwnLock(config: ResolvedConfig, key: string): ResolvedConfig {
  const { selected, denied } = config.on(key);
  const others = lockUnder(config, followedBy(config.data, key) ?? key);
  return writeLock(config, key, selected & ~denied, others ?? { names: [], rows: [] });
}

/** Adds the tools to every lock that holds on a column. */
export const widenLocks = (start: ResolvedConfig, column: string, tools: ToolSet): ResolvedConfig =>
  start
    .on(column)
    .locks.reduce(
      (config, lock) =>
        overlaps(lock.lockedOut, tools) ? writeLock(config, lock.key, lock.tools | tools, lock) : config,
      start,
    );

/** Takes the tools out of a column's own lock, if it has one. */
export function narrowLock(config: ResolvedConfig, column: string, tools: ToolSet): ResolvedConfig {
  const lock = tools === NONE ? undefined : lockUnder(config, column);
  return lock && overlaps(lock.tools, tools) ? writeLock(config, column, lock.tools & ~tools, lock) : config;
}
