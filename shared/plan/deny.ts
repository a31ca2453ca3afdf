import { namesAt } from '../config/settings';
import type { Denial } from '../resolve/causes';
import { denialPath, denialsUnder } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import { countedTools } from '../resolve/reach';
import { covers, overlaps, type ToolSet } from '../resolve/tool-set';
import { addNames, write, writeNames } from './write';

/**
 * Has the plugin deny tools under a column's key. A row that ends up wholly off is denied by its own name if `byRow`
 * allows, since that also covers tools that it gains later.
 */
export function deny(
  config: ResolvedConfig,
  key: string,
  tools: ToolSet,
  byRow: (row: string) => boolean,
): ResolvedConfig {
  const { inventory } = config;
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

export function dropDenial(config: ResolvedConfig, { path, name }: Denial): ResolvedConfig {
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
