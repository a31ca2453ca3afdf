import { useMemo, useRef } from 'react';
import { useWording } from '../../i18n';
import type { AnsweredDraft } from '../../state/client';
import { useColumns } from '../../state/columns';
import { COLUMN } from '../../state/view';
import { useAudiences } from './GridFacts';
import { Header } from './Header';
import { asksAt } from './approval';
import { idOf, type TargetLine } from './lines';
import { OutOfView } from './OutOfView';
import { alarmOf, audienceOf } from './risk';
import { Row } from './Row';
import { TreeGrid } from './TreeGrid';
import { useGrid } from './useGrid';

/**
 * The matrix. Each row gets its cells' states as strings, which React compares by value, so a click or a key redraws
 * only the rows that it changes.
 */
export function Grid(answer: AnsweredDraft) {
  const { board, preview } = answer;
  const { t } = useWording();
  const ref = useRef<HTMLDivElement>(null);
  const columns = useColumns(board, preview);
  const switchKeys = useMemo(() => [COLUMN.block, ...columns.map(({ key }) => key)], [columns]);
  const grid = useGrid(ref, answer, switchKeys);
  const { lines, columns: gridColumns, views, badges, drawn, stateOf, focus, stop } = grid;
  const changed = useMemo(() => switchKeys.map((key) => new Set(views.get(key)?.changed)), [switchKeys, views]);
  const audited = useAudiences();
  const audiences = useMemo(() => [undefined, ...columns.map((each) => audienceOf(each, audited))], [columns, audited]);

  const stopAt = columns.findIndex(({ key }) => key === stop.column);
  const isSelected = idOf(stop.target) === idOf(focus?.target) && stop.column === focus?.column;

  // The focused row is drawn up to its focused cell, even where that is scrolled away.
  const row = (line: TargetLine, place: number, rowStop?: string) => (
    <Row
      key={line.id}
      line={line}
      place={place}
      columns={columns}
      start={rowStop && stopAt >= 0 ? Math.min(stopAt, drawn.columns.start) : drawn.columns.start}
      end={rowStop ? Math.max(stopAt + 1, drawn.columns.end) : drawn.columns.end}
      cells={switchKeys.map((key) => stateOf(line, key)).join('')}
      changed={changed.map((indexes) => Number(indexes.has(line.index))).join('')}
      alarms={switchKeys.map((key, at) => alarmOf(line, views.get(key)?.cells, audiences[at])).join('')}
      asks={switchKeys.map((key) => asksAt(preview.columns[key], line.index)).join('')}
      badges={badges.get(line.index)}
      stop={rowStop}
      isSelected={rowStop !== undefined && isSelected}
    />
  );

  return (
    <TreeGrid
      ref={ref}
      grid={grid}
      row={row}
      footer={<OutOfView gridRef={ref} columns={columns} />}
      aria-label={t('ui.matrix.label')}
      aria-colcount={gridColumns.length}
    >
      <Header board={board} preview={preview} lines={lines} stop={stop.target ? undefined : stop.column} />
    </TreeGrid>
  );
}
