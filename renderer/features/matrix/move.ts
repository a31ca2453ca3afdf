import { COLUMN, type Focus } from '../../state/view';
import { nearest } from '../../ui/lists';
import { findStop, idOf, type Line } from './lines';

export interface Grid {
  readonly lines: readonly Line[];
  readonly columns: readonly string[];
  /** How many rows Page Down passes. */
  readonly pageSize: number;
}

/** What a key does: it moves the focus, or opens or closes the focused toolset. */
export type Move = { readonly focus: Focus } | { readonly open: boolean };

/** What a key does in the matrix, following the ARIA treegrid pattern. The focus skips the group headings. */
export function move({ lines, columns, pageSize }: Grid, focus: Focus, key: string): Move | undefined {
  const line = findStop(lines, idOf(focus.target));
  if (line?.kind === 'fold' && (key === 'ArrowLeft' || key === 'ArrowRight')) return { open: key === 'ArrowRight' };
  if (line && focus.column === COLUMN.name) {
    if (line.kind === 'tool' && key === 'ArrowLeft') {
      return { focus: { ...focus, target: { kind: 'toolset', name: line.row.name } } };
    }
    if (line.kind === 'toolset' && line.row.tools.length > 0 && key === (line.open ? 'ArrowLeft' : 'ArrowRight')) {
      return { open: !line.open };
    }
  }

  const rows = [undefined, ...lines.filter((each) => each.kind !== 'group')];
  const row = rows.indexOf(line);
  const column = columns.indexOf(focus.column);
  const next = new Map<string, [row: number, column: number]>([
    ['ArrowUp', [row - 1, column]],
    ['ArrowDown', [row + 1, column]],
    ['ArrowLeft', [row, column - 1]],
    ['ArrowRight', [row, column + 1]],
    ['PageUp', [row - pageSize, column]],
    ['PageDown', [row + pageSize, column]],
    ['Home', [row, 0]],
    ['End', [row, Infinity]],
    ['Control+Home', [0, column]],
    ['Control+End', [Infinity, column]],
  ]).get(key);
  return next && { focus: { target: nearest(rows, next[0])?.target, column: nearest(columns, next[1])! } };
}

/**
 * The cell at which Tab enters the grid: the focused one, with the first row or column in place of one that is no
 * longer shown.
 */
export function tabStop({ lines, columns }: Omit<Grid, 'pageSize'>, focus: Focus | undefined): Focus {
  const isShown = focus && (!focus.target || findStop(lines, idOf(focus.target)));
  return {
    target: isShown ? focus.target : lines.find((line) => line.kind !== 'group')?.target,
    column: focus && columns.includes(focus.column) ? focus.column : COLUMN.name,
  };
}
