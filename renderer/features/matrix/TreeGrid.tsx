import type { ComponentProps, ReactNode } from 'react';
import { useWording } from '../../i18n';
import { useView } from '../../state/view';
import { FoundToolsets } from '../toolsets';
import './grid.css';
import './header.css';
import { idOf, type TargetLine } from './lines';
import { FoldRow, GroupRow } from './Row';
import type { useGrid } from './useGrid';
import { COLUMN_WIDTH, ROW_HEIGHT } from './useWindowing';

interface TreeGridProps extends ComponentProps<'div'> {
  grid: ReturnType<typeof useGrid>;
  /** The header row. */
  children: ReactNode;
  /** Draws one row. `stop` is the column of the grid's tab stop, if that is in this row. */
  row: (line: TargetLine, place: number, stop?: string) => ReactNode;
  /** Drawn under the grid. */
  footer?: ReactNode;
}

/**
 * The scrolling frame and rows that the matrix and the side panel's list share. Its status line announces how many rows
 * a search finds.
 */
export function TreeGrid({ grid, row, footer, children, ...props }: TreeGridProps) {
  const { lines, drawn, stop, columnCount, handlers } = grid;
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  const stopId = idOf(stop.target);

  // The focused row stays in the page when it is scrolled away, or the keyboard would lose its place.
  const rows = lines.flatMap((line, place) => {
    const isStop = line.id === stopId;
    if (!isStop && (place < drawn.rows.start || place >= drawn.rows.end)) return [];
    if (line.kind === 'group') return <GroupRow key={line.id} group={line.group} place={place} />;
    if (line.kind === 'fold')
      return <FoldRow key={line.id} line={line} place={place} column={stop.column} isStop={isStop} />;
    return row(line, place, isStop ? stop.column : undefined);
  });
  const sizes = { '--tb-columns': columnCount, '--tb-cell': `${COLUMN_WIDTH}px`, '--tb-row': `${ROW_HEIGHT}px` };

  return (
    <div className="tb-grid-frame">
      <div role="treegrid" className="tb-grid" aria-rowcount={lines.length + 1} {...handlers} {...props}>
        <div className="tb-sheet" style={sizes}>
          {children}
          <div role="rowgroup" className="tb-rows" style={{ height: lines.length * ROW_HEIGHT }}>
            {rows}
          </div>
        </div>
      </div>
      {footer}
      {search && <FoundToolsets search={search} />}
      <p role="status" className={lines.length === 0 ? 'tb-soft tb-no-match' : 'tb-unseen'}>
        {search && t('ui.search.found', { search, count: lines.filter(({ kind }) => kind !== 'group').length })}
      </p>
    </div>
  );
}
