import { namesAt } from '../config/settings';
import { denialPath, denialsUnder, type Denial } from '../resolve/denials';
import { countedTools } from '../resolve/reach';
import { covers, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { addNames, write, writeNames } from './write';

/** Has the plugin deny tools under a surface's key. A whole row goes by its name, which also covers tools added later. */
export function deny(scene: Scene, key: string, tools: ToolSet, byRow: (row: string) => boolean): Scene {
  const { inventory } = scene.world;
  const alreadyOff = denialsUnder(scene, key).reduce((off, denial) => off | denial.tools, tools);
  const rows = inventory
    .rowsIn(tools)
    .filter(
      (row) =>
        overlaps(row.standIn, tools) ||
        (byRow(row.name) && covers(alreadyOff, countedTools(scene, row) & scene.registry.registered)),
    )
    .map(({ name }) => name);
  const singles = inventory.toolsIn(tools).filter(({ row }) => !rows.includes(row));
  const add = (next: Scene, kind: 'tool' | 'toolset', names: readonly string[]): Scene =>
    addNames(next, denialPath(kind, key), namesAt(next.data, denialPath(kind, key)), names);
  return add(
    add(scene, 'toolset', rows),
    'tool',
    singles.map(({ name }) => name),
  );
}

export function dropDenials(scene: Scene, key: string, isDropped: (denial: Denial) => boolean): Scene {
  const dropped = denialsUnder(scene, key).filter((denial) => denial.kind !== 'malformed' && isDropped(denial));
  return dropped.reduce((next, { path, name }) => {
    const rest = namesAt(next.data, path).filter((other) => other !== name);
    return rest.length > 0 ? writeNames(next, path, rest) : write(next, path, undefined);
  }, scene);
}
