import { namesAt } from '../config/settings';
import { denialPath, denialsUnder, type Denial } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import { countedTools } from '../resolve/reach';
import { covers, overlaps, type ToolSet } from '../resolve/tool-set';
import { addNames, write, writeNames } from './write';

/** Has the plugin deny tools under a surface's key. A whole row goes by its name, which also covers tools added later. */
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
  const singles = inventory.toolsIn(tools).filter(({ row }) => !rows.includes(row));
  const add = (next: ResolvedConfig, kind: 'tool' | 'toolset', names: readonly string[]): ResolvedConfig =>
    addNames(next, denialPath(kind, key), namesAt(next.data, denialPath(kind, key)), names);
  return add(
    add(config, 'toolset', rows),
    'tool',
    singles.map(({ name }) => name),
  );
}

export function dropDenials(
  config: ResolvedConfig,
  key: string,
  isDropped: (denial: Denial) => boolean,
): ResolvedConfig {
  const dropped = denialsUnder(config, key).filter((denial) => denial.kind !== 'malformed' && isDropped(denial));
  return dropped.reduce((next, { path, name }) => {
    const rest = namesAt(next.data, path).filter((other) => other !== name);
    return rest.length > 0 ? writeNames(next, path, rest) : write(next, path, undefined);
  }, config);
}
