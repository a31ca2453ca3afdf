import { useMemo, useRef } from 'react';
import { useWording } from '../../i18n';
import type { AnsweredDraft } from '../../state/queries';
import { useColumns } from '../../state/surfaces';
import { COLUMN } from '../../state/view';
import { Found } from './Found';
import './grid.css';
import { Header } from './Header';
import { idOf } from './lines';
import { GroupRow, Row } from './Row';
import { useGrid } from './useGrid';
import { COLUMN_WIDTH, ROW_HEIGHT } from './useWindowing';

/** Rows take strings and numbers only, so a click or a key draws just the rows that it changes. */
export function Grid(answer: AnsweredDraft) {
  const { board, preview } = answer;
  const { t } = useWording();
  const ref = useRef<HTMLDivElement>(null);
  const surfaces = useColumns(board);
  const switchKeys = useMemo(() => [COLUMN.block, ...surfaces.map(({ key }) => key)], [surfaces]);
  const { lines, columns, views, badges, drawn, stateOf, handlers, focus, stop } = useGrid(ref, answer, switchKeys);
  const changed = useMemo(() => switchKeys.map((key) => new Set(views.get(key)?.changed)), [switchKeys, views]);

  const stopId = idOf(stop.target);
  const stopAt = surfaces.findIndex(({ key }) => key === stop.column);
  const isSelected = stopId === idOf(focus?.target) && stop.column === focus?.column;

  // The focused row stays in the page, up to its focused cell, when it is scrolled away, or the keyboard would lose its place.
  const rows = lines.flatMap((line, place) => {
    const isStop = line.id === stopId;
    if (!isStop && (place < drawn.rows.start || place >= drawn.rows.end)) return [];
    if (line.kind === 'group') return <GroupRow key={line.id} group={line.group} place={place} />;
    return (
      <Row
        key={line.id}
        line={line}
        place={place}
        surfaces={surfaces}
        start={isStop && stopAt >= 0 ? Math.min(stopAt, drawn.columns.start) : drawn.columns.start}
        end={isStop ? Math.max(stopAt + 1, drawn.columns.end) : drawn.columns.end}
        cells={switchKeys.map((key) => stateOf(line, key)).join('')}
        changed={changed.map((indexes) => Number(indexes.has(line.index))).join('')}
        badges={badges.get(line.index)}
        stop={isStop ? stop.column : undefined}
        isSelected={isStop && isSelected}
      />
    );
  });

  return (
    <div className="tb-grid-frame">
      <div
        ref={ref}
        role="treegrid"
        className="tb-grid"
        aria-label={t('ui.matrix.label')}
        aria-rowcount={lines.length + 1}
        aria-colcount={columns.length}
        {...handlers}
      >
        <div
          className="tb-sheet"
          style={{ '--tb-columns': surfaces.length, '--tb-cell': `${COLUMN_WIDTH}px`, '--tb-row': `${ROW_HEIGHT}px` }}
        >
          <Header board={board} preview={preview} lines={lines} stop={stop.target ? undefined : stop.column} />
          <div role="rowgroup" className="tb-rows" style={{ height: lines.length * ROW_HEIGHT }}>
            {rows}
          </div>
        </div>
      </div>
      <Found lines={lines} />
    </div>
  );
}
