import { create } from 'zustand';
import { platformOf } from '../../shared/catalog/parts';
import { showPart } from './parts';
import { focusOn, searchFor, useView, type Focus } from './view';

/** The matrix cell that a link on another page leads to. It is forgotten once the focus or the page changes. */
export const useRevealed = create<{ readonly cell?: Focus }>(() => ({}));

useView.subscribe(({ focus, page }, before) => {
  if (focus !== before.focus || page !== before.page) useRevealed.setState({ cell: undefined });
});

/** Whether the matrix is being opened by a link to a cell. It then scrolls to that cell and opens its explanation. */
export const isCellRevealed = (): boolean => useRevealed.getState().cell !== undefined;

/** Opens the matrix at one tool in one column, with that cell's explanation. */
export function revealCell(tool: string, column: string) {
  const cell: Focus = { target: { kind: 'tool', name: tool }, column };
  if (platformOf(column) !== column) showPart(column);
  searchFor(tool);
  focusOn(cell);
  useRevealed.setState({ cell });
}
