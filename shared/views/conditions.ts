import { tellsPeopleApart } from '../catalog/parts';
import { kindsDeciding, limitUnder, type LimitKind } from '../config/limit-kinds';
import { followedBy, peopleOn } from '../config/people';
import type { ColumnConditions } from '../contract/conditions';
import { enforcementOn } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { approvalOn, commandsOn, foldersOn, limitsOn } from '../resolve/limits';
import type { Resolution } from '../resolve/resolution';
import { covers, membership, NONE, overlaps } from '../resolve/tool-set';
import { layoutOf } from './layout';

/** The indexes of the ticked cells whose tools need approval: all of them, or for a row only some. */
export function approvalCells(config: ResolvedConfig, resolution: Resolution): ColumnConditions['approval'] {
  const { chosen } = resolution;
  const asking = approvalOn(config, resolution) & chosen;
  const cells = { all: [] as number[], some: [] as number[] };
  if (asking === NONE) return cells;
  const asks = membership(asking);
  let index = 0;
  for (const { row, tools } of layoutOf(config.inventory).rows) {
    if (overlaps(asking, row.set)) cells[covers(asking, row.set & chosen) ? 'all' : 'some'].push(index);
    index += 1;
    for (const { position } of tools) {
      if (asks(position)) cells.all.push(index);
      index += 1;
    }
  }
  return cells;
}

/** The kinds of condition that a column has and that no running plugin enforces. */
export const unenforcedConditions = (
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  resolution: Resolution,
): LimitKind[] =>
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
  return {
    isChat: tellsPeopleApart(platform),
    approval: approvalCells(config, resolution),
    folders: foldersOn(config, resolution),
    commands: limitUnder(config.data, 'commands', key)?.lists.commands ?? commandsOn(config, resolution),
    people: list?.ids ?? [],
    followsOthers: followedBy(config.data, key) !== undefined,
    unenforced: unenforcedConditions(snapshot, config, resolution),
  };
}
