import { memo, useEffect, useState, type RefObject } from 'react';
import type { ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { COLUMN_WIDTH } from './useWindowing';

interface OutOfViewProps {
  gridRef: RefObject<HTMLElement | null>;
  columns: readonly ColumnView[];
}

const MOST_NAMED = 3;

const roomFor = (grid: HTMLElement) => grid.clientWidth - grid.querySelector('.tb-head .tb-lead')!.clientWidth;

/**
 * Buttons that name the columns which are scrolled out of view, and scroll to them. Tab skips them, since the arrow
 * keys reach every column.
 */
export const OutOfView = memo(function OutOfView({ gridRef, columns }: OutOfViewProps) {
  const { t } = useWording();
  const [before, setBefore] = useState(0);
  const [after, setAfter] = useState(0);

  useEffect(() => {
    const grid = gridRef.current!;
    function measure() {
      // A column whose box is hidden counts as out of view.
      const beyond = grid.scrollWidth - grid.clientWidth - grid.scrollLeft;
      const hidden = columns.length * COLUMN_WIDTH - roomFor(grid) - beyond;
      setBefore(grid.scrollLeft > 0 ? Math.max(0, Math.round(hidden / COLUMN_WIDTH)) : 0);
      setAfter(Math.max(0, Math.round(beyond / COLUMN_WIDTH + 0.25)));
    }
    const sizes = new ResizeObserver(measure);
    sizes.observe(grid);
    grid.addEventListener('scroll', measure, { passive: true });
    return () => {
      sizes.disconnect();
      grid.removeEventListener('scroll', measure);
    };
  }, [gridRef, columns.length]);

  function cue(hidden: readonly ColumnView[], side: 'left' | 'right') {
    const scroll = (grid: HTMLElement) =>
      grid.scrollBy({ left: Math.max(COLUMN_WIDTH, roomFor(grid) - COLUMN_WIDTH) * (side === 'left' ? -1 : 1) });
    const names = hidden.map(({ label, part }) => part?.name ?? label);
    return (
      hidden.length > 0 && (
        <Button variant="link" data-side={side} tabIndex={-1} onClick={() => scroll(gridRef.current!)}>
          <span className="tb-clip">
            {t(hidden.length > MOST_NAMED ? 'ui.matrix.beyond' : 'ui.matrix.beyondNamed', {
              count: hidden.length,
              names,
            })}
          </span>
          <Icon name="right" />
        </Button>
      )
    );
  }

  return (
    before + after > 0 && (
      <div className="tb-beyond" data-more={after > 0 || undefined}>
        {cue(columns.slice(0, before), 'left')}
        {cue(columns.slice(Math.max(0, columns.length - after)), 'right')}
      </div>
    )
  );
});
