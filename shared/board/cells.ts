import { CELL, type CellState } from '../contract/cells';
import type { Inventory } from '../resolve/inventory';
import { memoByIdentity } from '../resolve/memo';
import { blockedOn, blockedTools, countedTools, impossibleOn } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import { covers, membership, NONE, overlaps, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { asEnforced, unenforcedOn } from './enforcement';
import { layoutOf } from './layout';
import type { Situation } from './situation';

/** All that decides the cells of one column. */
export type ColumnSets = Readonly<
  Record<'chosen' | 'missing' | 'unknown' | 'blocked' | 'impossible' | 'unenforced', ToolSet>
>;

export function columnSets(situation: Situation, scene: Scene, resolution: Resolution): ColumnSets {
  const { surface, chosen, needsShell, selected } = asEnforced(situation, resolution);
  return {
    chosen,
    missing: situation.toolsThatAre('missing', surface) | needsShell,
    unknown: situation.toolsThatAre('unknown', surface),
    blocked: blockedOn(scene, surface),
    impossible: impossibleOn(scene, surface) & ~selected,
    unenforced: unenforcedOn(situation, resolution),
  };
}

/** The Block everywhere switches are ticked where tools are blocked. */
export const blockSets = (scene: Scene): ColumnSets => ({
  chosen: blockedTools(scene),
  missing: NONE,
  unknown: NONE,
  blocked: NONE,
  impossible: NONE,
  unenforced: NONE,
});

export function stateOf(sets: ColumnSets, tools: ToolSet): CellState {
  const possible = tools & ~sets.impossible;
  if (possible === NONE) return tools === NONE ? CELL.off : CELL.impossible;
  if (covers(sets.chosen, possible)) {
    if (covers(sets.missing, possible)) return CELL.missing;
    return covers(sets.missing | sets.unknown, possible) ? CELL.unknown : CELL.on;
  }
  const isUnenforced = overlaps(sets.unenforced, possible);
  if (overlaps(sets.chosen, possible)) return isUnenforced ? CELL.mixedUnenforced : CELL.mixed;
  if (isUnenforced) return CELL.unenforced;
  return covers(sets.blocked, possible) ? CELL.blocked : CELL.off;
}

/** `stateOf` for single tools, without arithmetic on thousands of bits for each. */
function toolStates({
  chosen,
  missing,
  unknown,
  blocked,
  impossible,
  unenforced,
}: ColumnSets): (position: number) => CellState {
  const firstMatch = (
    [
      [impossible, CELL.impossible],
      [chosen & missing, CELL.missing],
      [chosen & unknown, CELL.unknown],
      [chosen, CELL.on],
      [unenforced, CELL.unenforced],
      [blocked, CELL.blocked],
    ] as const
  ).flatMap(([set, state]) => (set === NONE ? [] : { has: membership(set), state }));
  return (position) => firstMatch.find(({ has }) => has(position))?.state ?? CELL.off;
}

export function cellsOf(scene: Scene, sets: ColumnSets): string {
  const stateAt = toolStates(sets);
  const cells: CellState[] = [];
  for (const { row, tools } of layoutOf(scene.world.inventory).rows) {
    cells.push(stateOf(sets, countedTools(scene, row)));
    for (const { position } of tools) cells.push(stateAt(position));
  }
  return cells.join('');
}

/** How many tools a set holds. A stand-in is not one. */
export const countOf = ({ world }: Scene, tools: ToolSet): number => sizeOf(tools & ~standInsOf(world.inventory));

const standInsOf = memoByIdentity(({ rows }: Inventory) => unionOf(rows.values(), ({ standIn }) => standIn));
