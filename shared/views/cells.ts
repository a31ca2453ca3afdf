import { memoByIdentity } from '../memo';
import { CELL, type CellState } from '../contract/cells';
import { asEnforced, unenforcedOn } from '../home/enforcement';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import type { Inventory } from '../resolve/inventory';
import { beyondPart, blockedOn, blockedTools, countedTools, impossibleOn } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { covers, membership, NONE, overlaps, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import { waitingIn, waitingOn } from '../resolve/waiting';
import { layoutOf } from './layout';
import { requestTokens } from './tokens';

/** The sets of tools from which the states of one column's cells follow. */
export type ColumnSets = Readonly<
  Record<'chosen' | 'waiting' | 'missing' | 'unknown' | 'blocked' | 'impossible' | 'beyond' | 'unenforced', ToolSet>
>;

export function columnSets(snapshot: HomeSnapshot, config: ResolvedConfig, resolution: Resolution): ColumnSets {
  const { chosen, needsShell, selected } = asEnforced(snapshot, resolution);
  const column = resolution.column.platform;
  const { key, parent, ownList } = resolution.column;
  const waiting = waitingIn(config, resolution);
  return {
    chosen: chosen | waiting,
    waiting,
    missing: snapshot.toolsThatAre('missing', column) | needsShell,
    unknown: snapshot.toolsThatAre('unknown', column),
    blocked: blockedOn(config, column),
    impossible: impossibleOn(config, column) & ~selected,
    beyond: beyondPart(config, key) & ~(parent && !ownList ? waitingOn(config, parent.key) : NONE),
    unenforced: unenforcedOn(snapshot, resolution),
  };
}

/** The Block everywhere switches are ticked where tools are blocked. */
export const blockSets = (config: ResolvedConfig): ColumnSets => ({
  chosen: blockedTools(config),
  waiting: NONE,
  missing: NONE,
  unknown: NONE,
  blocked: NONE,
  impossible: NONE,
  beyond: NONE,
  unenforced: NONE,
});

export function stateOf(sets: ColumnSets, tools: ToolSet): CellState {
  const possible = tools & ~sets.impossible;
  if (possible === NONE) return tools === NONE ? CELL.off : CELL.impossible;
  if (covers(sets.chosen, possible)) {
    if (covers(sets.waiting, possible)) return CELL.waiting;
    if (covers(sets.missing, possible)) return CELL.missing;
    return covers(sets.missing | sets.unknown, possible) ? CELL.unknown : CELL.on;
  }
  const isUnenforced = overlaps(sets.unenforced, possible);
  if (overlaps(sets.chosen, possible)) return isUnenforced ? CELL.mixedUnenforced : CELL.mixed;
  if (isUnenforced) return CELL.unenforced;
  if (covers(sets.blocked, possible)) return CELL.blocked;
  return covers(sets.beyond, possible) ? CELL.impossible : CELL.off;
}

/**
 * A faster `stateOf` for single tools. It looks a tool up by position, instead of doing arithmetic on sets of thousands
 * of bits.
 */
function toolStates(sets: ColumnSets): (position: number) => CellState {
  const { chosen, waiting, missing, unknown, blocked, impossible, beyond, unenforced } = sets;
  const firstMatch = (
    [
      [impossible, CELL.impossible],
      [waiting, CELL.waiting],
      [chosen & missing, CELL.missing],
      [chosen & unknown, CELL.unknown],
      [chosen, CELL.on],
      [unenforced, CELL.unenforced],
      [blocked, CELL.blocked],
      [beyond, CELL.impossible],
    ] as const
  ).flatMap(([set, state]) => (set === NONE ? [] : { has: membership(set), state }));
  return (position) => firstMatch.find(({ has }) => has(position))?.state ?? CELL.off;
}

export function cellsOf(config: ResolvedConfig, sets: ColumnSets): string {
  const stateAt = toolStates(sets);
  const cells: CellState[] = [];
  for (const { row, tools } of layoutOf(config.inventory).rows) {
    cells.push(stateOf(sets, countedTools(config, row)));
    for (const { position } of tools) cells.push(stateAt(position));
  }
  return cells.join('');
}

/** How many tools a set holds, not counting the stand-in bits of toolsets whose tools are unknown. */
export const countOf = ({ inventory }: ResolvedConfig, tools: ToolSet): number =>
  sizeOf(tools & ~standInsOf(inventory));

/** The names of the tools in a set that are known to exist, in alphabetical order. */
export const listedNames = (inventory: Inventory, tools: ToolSet): string[] =>
  inventory
    .toolsIn(tools)
    .flatMap(({ name, knownAs }) => (knownAs === 'listed' ? name : []))
    .toSorted();

const standInsOf = memoByIdentity(({ rows }: Inventory) => unionOf(rows.values(), ({ standIn }) => standIn));

/**
 * A column's figures, for every page: its tools, how many of them wait behind `tool_search`, and what a request
 * carries.
 */
export function requestOf(snapshot: HomeSnapshot, resolution: Resolution) {
  const { saved, deferred } = snapshot;
  const offered = offeredBy(snapshot, resolution);
  return {
    tools: countOf(saved, offered),
    tokens: requestTokens(snapshot, resolution),
    deferred: countOf(saved, offered & deferred),
  };
}
