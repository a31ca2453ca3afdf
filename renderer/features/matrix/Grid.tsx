import { useEffect, useMemo, useRef, type RefObject } from 'react';
import type { Draft } from '../../../shared/contract/intents';
import type { Preview, ReadyBoard, RowView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useDraft } from '../../state/draft';
import { useColumns } from '../../state/surfaces';
import { COLUMN, useView } from '../../state/view';
import './grid.css';
import { Header } from './Header';
import { idOf, linesOf, type Line, type TargetLine } from './lines';
import { tabStop } from './move';
import { guessColumns, stateAt } from './optimistic';
import { GroupRow, Row } from './Row';
import { useGridInput } from './useGridInput';
import { COLUMN_WIDTH, ROW_HEIGHT, useWindowing } from './useWindowing';

/** The grid's rows. A new search starts at their top. */
export function useLines({ groups }: ReadyBoard, gridRef: RefObject<HTMLElement | null>) {
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  const opened = useView((view) => (search ? view.openedInSearch : view.opened));
  useEffect(() => {
    gridRef.current!.scrollTop = 0;
  }, [gridRef, search]);
  return useMemo(
    () => linesOf(groups, { search, opened, describe: (row: RowView) => t(row.description) }),
    [groups, search, opened, t],
  );
}

/** Rows take strings and numbers only, so a click or a key draws just the rows that it changes. */
export function Grid({ board, preview, draft: answered }: { board: ReadyBoard; preview: Preview; draft: Draft }) {
  const { t } = useWording();
  const ref = useRef<HTMLDivElement>(null);
  const lines = useLines(board, ref);
  const surfaces = useColumns(board);
  const draft = useDraft((state) => state.draft);
  const focus = useView((view) => view.focus);

  const switchKeys = useMemo(() => [COLUMN.block, ...surfaces.map(({ key }) => key)], [surfaces]);
  const views = useMemo(
    () => guessColumns(board.groups, preview, answered, draft),
    [board.groups, preview, answered, draft],
  );
  const changed = useMemo(() => switchKeys.map((key) => new Set(views.get(key)?.changed)), [switchKeys, views]);
  const badges = useMemo(() => badgesByIndex(preview.badges), [preview.badges]);

  const { pageSize, ...drawn } = useWindowing(ref, lines.length, surfaces.length);
  const grid = { lines, columns: [COLUMN.name, COLUMN.actions, ...switchKeys], pageSize };
  const stateOf = (line: TargetLine, key: string) => stateAt(views.get(key)?.cells ?? '', line.index);
  const handlers = useGridInput(ref, grid, stateOf, board.runs);
  const stop = tabStop(grid, focus);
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
        aria-colcount={grid.columns.length}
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

export function Found({ lines }: { lines: readonly Line[] }) {
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  return (
    <p role="status" className={lines.length === 0 ? 'tb-no-match' : 'tb-unseen'}>
      {search && t('ui.search.found', { search, count: lines.filter(({ kind }) => kind !== 'group').length })}
    </p>
  );
}

export function badgesByIndex(badges: Preview['badges']) {
  const byIndex = new Map<number, Preview['badges']>();
  for (const badge of badges) byIndex.set(badge.index, [...(byIndex.get(badge.index) ?? []), badge]);
  return byIndex;
}
