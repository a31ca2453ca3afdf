import { tellsPeopleApart } from '../catalog/parts';
import { kindsDeciding, LIMIT_KINDS, limitUnder, type LimitKind } from '../config/limit-kinds';
import { followedBy, peopleOn } from '../config/people';
import type { ColumnConditions } from '../contract/conditions';
import { enforcementOn } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { keptFromOthers } from '../resolve/only-some';
import { approvalOn, commandsOn, conditionsOn, foldersOn, hasGuests, limitsOn } from '../resolve/limits';
import type { Resolution } from '../resolve/resolution';
import { covers, membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { layoutOf } from './layout';

/**
 * The indexes of the ticked cells that hold any of `tools`. A row is in `all` if every ticked tool of it is among them,
 * and else in `some`.
 */
function cellsWith(config: ResolvedConfig, chosen: ToolSet, tools: ToolSet): ColumnConditions['approval'] {
  const marked = tools & chosen;
  const cells = { all: [] as number[], some: [] as number[] };
  if (marked === NONE) return cells;
  const isMarked = membership(marked);
  let index = 0;
  for (const { row, tools: inRow } of layoutOf(config.inventory).rows) {
    if (overlaps(marked, row.set)) cells[covers(marked, row.set & chosen) ? 'all' : 'some'].push(index);
    index += 1;
    for (const { position } of inRow) {
      if (isMarked(position)) cells.all.push(index);
      index += 1;
    }
  }
  return cells;
}

export const approvalCells = (config: ResolvedConfig, resolution: Resolution): ColumnConditions['approval'] =>
  cellsWith(config, resolution.chosen, approvalOn(config, resolution));

function onlySomeCells(config: ResolvedConfig, { column, chosen }: Resolution): ColumnConditions['onlySome'] {
  const { all } = cellsWith(config, chosen, keptFromOthers(config, column.key));
  return all.length > 0 ? { indexes: all, hasLists: peopleOn(config.data, column.platform).length > 0 } : undefined;
}

/** The kinds of condition that a column has and that no running plugin enforces. */
const unenforcedConditions = (snapshot: HomeSnapshot, config: ResolvedConfig, resolution: Resolution): LimitKind[] =>
  kindsDeciding('condition').filter(
    (kind) =>
      limitsOn(config, resolution, kind).length > 0 && enforcementOn(snapshot, config, resolution.column.key, kind).gap,
  );

export function columnConditions(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  resolution: Resolution,
): ColumnConditions {
  const { key, platform, part } = resolution.column;
  const list = part?.kind === 'people' ? peopleOn(config.data, platform).find((each) => each.key === key) : undefined;
  const conditions = conditionsOn(config, resolution);
  return {
    isChat: tellsPeopleApart(platform),
    hasGuests: hasGuests(config, resolution),
    approval: approvalCells(config, resolution),
    onlySome: onlySomeCells(config, resolution),
    folders: foldersOn(config, resolution),
    commands: limitUnder(config.data, 'commands', key)?.lists.commands ?? commandsOn(config, resolution),
    people: list?.ids ?? [],
    followsOthers: followedBy(config.data, key) !== undefined,
    summary: kindsDeciding('condition').flatMap((kind) =>
      conditions[kind] ? LIMIT_KINDS[kind].word({ after: conditions[kind] }) : [],
    ),
    unenforced: unenforcedConditions(snapshot, config, resolution),
  };
}
