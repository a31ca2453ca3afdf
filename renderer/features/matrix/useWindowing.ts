import { startTransition, useEffect, useState, type RefObject } from 'react';

export const ROW_HEIGHT = 30;
/** A column's least width, which it has whenever the grid scrolls sideways. */
export const COLUMN_WIDTH = 84;
/** Up to this many rows, every cell is drawn, so that assistive technology can reach each one. */
const ALWAYS_DRAWN = 160;
/** Rows drawn beyond those in view. */
const [BEFORE, AFTER] = [3, 4];

/**
 * The ranges of rows and columns to draw, which are those in view and a few more. The sticky header and names cover as
 * much as they push aside, so the scroll position alone gives the first one in view.
 */
export function useWindowing(gridRef: RefObject<HTMLElement | null>, rowCount: number, columnCount: number) {
  const [top, setTop] = useState(0);
  const [left, setLeft] = useState(0);
  const [fitting, setFitting] = useState({ rows: 20, columns: 12 });

  useEffect(() => {
    const grid = gridRef.current!;
    const corner = grid.querySelector<HTMLElement>('.tb-head .tb-lead')!;
    // In a transition React draws a jump of a whole page in several short tasks, which keeps input responsive.
    const onScroll = () =>
      startTransition(() => {
        setTop(Math.floor(grid.scrollTop / ROW_HEIGHT));
        setLeft(Math.floor(grid.scrollLeft / COLUMN_WIDTH));
      });
    const sizes = new ResizeObserver(() =>
      setFitting({
        rows: Math.ceil((grid.clientHeight - corner.offsetHeight) / ROW_HEIGHT),
        columns: Math.ceil((grid.clientWidth - corner.offsetWidth) / COLUMN_WIDTH),
      }),
    );
    grid.addEventListener('scroll', onScroll, { passive: true });
    sizes.observe(grid);
    sizes.observe(corner);
    return () => {
      grid.removeEventListener('scroll', onScroll);
      sizes.disconnect();
    };
  }, [gridRef]);

  const range = (first: number, shown: number, count: number, before: number, after: number) =>
    rowCount <= ALWAYS_DRAWN
      ? { start: 0, end: count }
      : { start: Math.max(0, Math.min(first, count - shown) - before), end: Math.min(count, first + shown + after) };
  return {
    rows: range(top, fitting.rows, rowCount, BEFORE, AFTER),
    // The Block everywhere column stands before these columns and shifts them by one, so the range starts one further
    // back.
    columns: range(left, fitting.columns, columnCount, 2, 1),
    pageSize: Math.max(1, fitting.rows - 3),
  };
}
