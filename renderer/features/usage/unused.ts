import { create } from 'zustand';
import { stateAt, TICK } from '../../../shared/contract/cells';
import type { UnusedRow } from '../../../shared/contract/usage';
import type { ColumnView } from '../../../shared/contract/views';
import type { AnsweredDraft } from '../../state/client';

export type ColumnToTrim = Pick<ColumnView, 'key' | 'label'>;

/** The column whose dialog for turning off unused toolsets is open. */
export const useTrimming = create<{ column?: ColumnToTrim }>(() => ({}));

export const turnOffUnused = (column?: ColumnToTrim) => useTrimming.setState({ column });

export const tokensOf = (rows: readonly UnusedRow[]) => rows.reduce((sum, { tokens }) => sum + tokens, 0);

/** The rows that the draft leaves ticked in a column. */
export function tickedRows({ board, preview }: AnsweredDraft, key: string): string[] {
  const cells = preview.columns[key]?.cells ?? '';
  return board.groups.flatMap(({ rows }) =>
    rows.filter(({ index }) => TICK[stateAt(cells, index)]).map(({ name }) => name),
  );
}
