import type { ColumnPreview } from '../../../shared/contract/views';

/** Whether a cell's tools need an owner's approval. Each is one character, so that a row's cells make one string. */
export const ASKS = { no: '0', all: '1', some: '2', unenforced: '3' } as const;
export type Asks = (typeof ASKS)[keyof typeof ASKS];

export function asksAt(column: ColumnPreview | undefined, index: number): Asks {
  if (!column) return ASKS.no;
  const { approval, unenforced } = column.conditions;
  const asks = approval.all.includes(index) ? ASKS.all : approval.some.includes(index) ? ASKS.some : ASKS.no;
  return asks !== ASKS.no && unenforced.includes('approval') ? ASKS.unenforced : asks;
}
