import { spellingsOf } from '../catalog/names';
import { limitUnder } from '../config/limit-kinds';
import { namesAt } from '../config/settings';
import type { Denial } from '../resolve/causes';
import { denialPath, denialsUnder } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { countedTools, deniedUnder } from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { writeLimit } from './limit-edits';
import { addNames, write, writeNames } from './write';

/** Changes a key's `kept_tools`, which are the exceptions to its denied toolsets. */
function editKept(config: ResolvedConfig, key: string, { add = NONE, remove = NONE }): ResolvedConfig {
  const { inventory } = config;
  const old = limitUnder(config.data, 'keep', key)?.lists.tools ?? [];
  const staying = old.filter((name) => !overlaps(inventory.setOf(spellingsOf(name)), remove));
  const added = inventory.toolsIn(add & ~inventory.setOf(staying)).map(({ name }) => name);
  if (staying.length === old.length && added.length === 0) return config;
  return writeLimit(config, 'keep', key, { tools: [...staying, ...added] });
}

/** Has the plugin deny a row under a column's key, with the tools that it gains later, but for the `kept` ones. */
export function denyRowExcept(config: ResolvedConfig, key: string, row: Row, kept: ToolSet): ResolvedConfig {
  const add = kept & row.set & ~row.standIn & ~deniedUnder(config, key);
  const denied = addNames(config, denialPath('toolset', key), [row.name]);
  return editKept(denied, key, { add, remove: row.set & ~add });
}

/**
 * Has the plugin deny tools under a column's key. A row that ends up wholly off is denied by its own name if `byRow`
 * allows, since that also covers tools that it gains later.
 */
export function deny(
  start: ResolvedConfig,
  key: string,
  unwanted: ToolSet,
  byRow: (row: string) => boolean,
): ResolvedConfig {
  const { inventory } = start;
  // A tool that is an exception to a denied row only needs to stop being one.
  const exceptions = unwanted & unionOf(start.denialsUnder(key), ({ kept }) => kept);
  const config = editKept(start, key, { remove: unwanted });
  const tools = unwanted & ~exceptions;
  const alreadyOff = denialsUnder(config, key).reduce((off, denial) => off | denial.tools, tools);
  const rows = inventory
    .rowsIn(tools)
    .filter(
      (row) =>
        overlaps(row.standIn, tools) ||
        (byRow(row.name) && covers(alreadyOff, countedTools(config, row) & config.registry.registered)),
    )
    .map(({ name }) => name);
  const singles = inventory.toolsIn(tools).flatMap(({ row, name }) => (rows.includes(row) ? [] : name));
  return addNames(addNames(config, denialPath('toolset', key), rows), denialPath('tool', key), singles);
}

export function dropDenial(start: ResolvedConfig, { path, name, kept }: Denial): ResolvedConfig {
  const config = editKept(start, path.at(-1) ?? '', { remove: kept });
  const rest = namesAt(config.data, path).filter((other) => other !== name);
  return rest.length > 0 ? writeNames(config, path, rest) : write(config, path, undefined);
}

export function dropDenials(
  config: ResolvedConfig,
  key: string,
  isDropped: (denial: Denial) => boolean,
): ResolvedConfig {
  const dropped = denialsUnder(config, key).filter((denial) => denial.kind !== 'malformed' && isDropped(denial));
  return dropped.reduce(dropDenial, config);
}

/**
 * Removes the denials of these tools under a key. A denied row that has exceptions gets more of them instead, so that
 * it still keeps later tools out, unless the whole row is wanted.
 */
export function liftDenialsOf(config: ResolvedConfig, key: string, tools: ToolSet): ResolvedConfig {
  const stays = (denial: Denial): boolean =>
    denial.kept !== NONE && !covers(tools, (denial.tools | denial.kept) & config.registry.registered);
  const add = tools & unionOf(config.denialsUnder(key).filter(stays), (denial) => denial.tools);
  const lifted = dropDenials(config, key, (denial) => overlaps(denial.tools, tools) && !stays(denial));
  return editKept(lifted, key, { add });
}
