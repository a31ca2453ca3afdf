import { create } from 'zustand';
import { platformOf, showPart } from './parts';
import { focusOn, searchFor, useView, type Focus } from './view';

/** The cell that another page has led to. It is forgotten once the user moves on from it. */
export const useRevealed = create<{ readonly cell?: Focus }>(() => ({}));

useView.subscribe(({ focus, page }, before) => {
  if (focus !== before.focus || page !== before.page) useRevealed.setState({ cell: undefined });
});

/** The matrix asks this as it opens, to scroll to the focused cell and explain it. */
export const isCellRevealed = (): boolean => useRevealed.getState().cell !== undefined;

/** Turns to the matrix, with the reasons for one tool in one column. */
export function revealCell(tool: string, column: string) {
  const cell: Focus = { target: { kind: 'tool', name: tool }, column };
  if (platformOf(column) !== column) showPart(column);
  searchFor(tool);
  focusOn(cell);
  useRevealed.setState({ cell });
}
