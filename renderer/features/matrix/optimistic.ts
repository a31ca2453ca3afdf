import { replaceEqualDeep } from '@tanstack/react-query';
import { CELL, isFixed, stateAt, TICK } from '../../../shared/contract/cells';
import type { Draft, Intent, Target } from '../../../shared/contract/intents';
import type { ColumnCells, GroupView, Preview } from '../../../shared/contract/views';
import { COLUMN } from '../../state/view';

/**
 * Each column as it will probably be once the board has answered the rest of the draft,
 * so that a box changes in the frame of its click. The next preview replaces the guess.
 */
export function guessColumns(groups: readonly GroupView[], preview: Preview, answered: Draft, draft: Draft) {
  const columns = new Map<string, ColumnCells>([...Object.entries(preview.columns), [COLUMN.block, preview.blocks]]);
  // Intents are compared by value, because the undo history can hold a copy of an intent that is already answered.
  const isAnswered = (intent: Intent, place: number) => replaceEqualDeep(intent, answered[place]) === intent;

  function guess(key: string, target: Target, on: boolean) {
    const column = columns.get(key);
    if (column) columns.set(key, { ...column, cells: switched(groups, column.cells, target, on) });
  }

  for (const intent of draft.filter((each, place) => !isAnswered(each, place))) {
    if (intent.kind === 'switch') for (const column of intent.columns) guess(column, intent.target, intent.on);
    if (intent.kind === 'approval') for (const column of intent.columns) guess(column, intent.target, true);
    if (intent.kind === 'everywhere') guess(COLUMN.block, intent.target, intent.to === 'blocked');
  }
  return columns;
}

function switched(groups: readonly GroupView[], cells: string, target: Target, on: boolean) {
  const isTarget = ({ name }: { name: string }) => name === target.name;
  const row = groups
    .flatMap(({ rows }) => rows)
    .find((each) => (target.kind === 'toolset' ? isTarget(each) : each.tools.some(isTarget)));
  if (!row) return cells;

  const next = cells.split('');
  const tools = row.tools.filter(({ index }) => !isFixed(stateAt(cells, index)));
  const ticks = tools.map((tool) => {
    const tick = TICK[stateAt(cells, tool.index)];
    if (tick === on || (target.kind === 'tool' && !isTarget(tool))) return tick;
    next[tool.index] = on ? CELL.on : CELL.off;
    return on;
  });
  if (!isFixed(stateAt(cells, row.index))) {
    next[row.index] = ticks.includes(!on) ? CELL.mixed : on ? CELL.on : CELL.off;
  }
  return next.join('');
}
