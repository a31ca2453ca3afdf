import { useMemo, type RefObject } from 'react';
import type { CellState } from '../../shared/contract/cells';
import type { Draft } from '../../shared/contract/intents';
import type { Preview, ReadyBoard, SurfaceView } from '../../shared/contract/views';
import { ColumnMenu } from '../features/matrix/ColumnMenu';
import { badgesByIndex, Found, useLines } from '../features/matrix/Grid';
import { ToolsetHeader } from '../features/matrix/Header';
import { idOf, type TargetLine } from '../features/matrix/lines';
import { tabStop } from '../features/matrix/move';
import { guessColumns, isLocked, stateAt } from '../features/matrix/optimistic';
import { Cell, GroupRow, RowName, rowProps } from '../features/matrix/Row';
import { useGridInput } from '../features/matrix/useGridInput';
import { ROW_HEIGHT, useWindowing } from '../features/matrix/useWindowing';
import { useWording } from '../i18n';
import { useDraft } from '../state/draft';
import { COLUMN, useView } from '../state/view';
import { IconButton } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { Menu } from '../ui/Menu';

interface ToolListProps {
  ref: RefObject<HTMLDivElement | null>;
  board: ReadyBoard;
  preview: Preview;
  /** The draft that the preview answers. */
  draft: Draft;
  surface: SurfaceView;
  onExplain: () => void;
}

/** One column of the matrix, with the same keys. A Why button stands where the matrix has a row's actions. */
export function ToolList({ ref, board, preview, draft: answered, surface, onExplain }: ToolListProps) {
  const { t } = useWording();
  const lines = useLines(board, ref);
  const draft = useDraft((state) => state.draft);
  const focus = useView((view) => view.focus);
  const { cells, changed } = useMemo(
    () => guessColumns(board.groups, preview, answered, draft).get(surface.key) ?? { cells: '', changed: [] },
    [board.groups, preview, answered, draft, surface.key],
  );
  const badges = useMemo(() => badgesByIndex(preview.badges), [preview.badges]);

  const { pageSize, rows: drawn } = useWindowing(ref, lines.length, 1);
  const grid = { lines, columns: [COLUMN.name, COLUMN.actions, surface.key], pageSize };
  const stateOf = (line: TargetLine): CellState => stateAt(cells, line.index);
  const handlers = useGridInput(ref, grid, stateOf, []);
  const stop = tabStop(grid, focus);
  const tabIndexIn = (id: string, column: string) => (idOf(stop.target) === id && stop.column === column ? 0 : -1);
  const column = preview.columns[surface.key];

  const rows = lines.map((line, place) => {
    if (line.id !== idOf(stop.target) && (place < drawn.start || place >= drawn.end)) return null;
    if (line.kind === 'group') return <GroupRow key={line.id} group={line.group} place={place} />;
    const state = stateOf(line);
    return (
      <div key={line.id} role="row" {...rowProps(line, place, line.id === idOf(focus?.target))}>
        <div className="tb-lead">
          <RowName line={line} badges={badges.get(line.index)} tabIndex={tabIndexIn(line.id, COLUMN.name)} />
          <div role="gridcell" className="tb-actions" data-column={COLUMN.actions}>
            <IconButton
              icon="question"
              label={t('panel.why', line.target)}
              tabIndex={tabIndexIn(line.id, COLUMN.actions)}
              onClick={onExplain}
            />
          </div>
        </div>
        <Cell
          {...line.target}
          column={surface.key}
          position={0}
          surface={surface}
          state={state}
          isChanged={changed.includes(line.index)}
          isSelected={false}
          tabIndex={tabIndexIn(line.id, surface.key)}
        />
      </div>
    );
  });

  /** As in the matrix, a click that neither switches nor opens a row explains it. */
  function explainIdleClick({ target }: { target: EventTarget }) {
    const element = target as HTMLElement;
    const line = lines.find(({ id }) => id === element.closest<HTMLElement>('[data-line]')?.dataset.line);
    if (!line || line.kind === 'group') return;
    const opens = line.kind === 'toolset' && line.row.tools.length > 0 && element.closest('.tb-name');
    if (element.role === 'checkbox' ? isLocked(stateOf(line)) : !opens) onExplain();
  }

  return (
    <div className="tb-grid-frame" onClick={explainIdleClick}>
      <div
        ref={ref}
        role="treegrid"
        className="tb-grid"
        aria-label={t('panel.list', { platform: surface.label })}
        aria-rowcount={lines.length + 1}
        style={{ '--tb-row': `${ROW_HEIGHT}px` }}
        {...handlers}
      >
        <div role="row" className="tb-head" aria-rowindex={1}>
          <ToolsetHeader lines={lines} stop={stop.target ? undefined : stop.column} />
          <div role="columnheader" className="tb-cell" data-column={surface.key}>
            {column && (
              <Menu
                label={t(surface.label)}
                placement="bottom-end"
                trigger={(props) => (
                  <button
                    type="button"
                    className="tb-column tb-column-list"
                    data-customised={column.customised || undefined}
                    tabIndex={tabIndexIn(idOf(undefined), surface.key)}
                    {...props}
                  >
                    <span className="tb-unseen">{t(surface.label)} </span>
                    {t(
                      column.locked
                        ? 'ui.column.locked'
                        : column.customised
                          ? 'ui.column.customised'
                          : 'ui.column.default',
                    )}
                    <Icon name="down" />
                  </button>
                )}
              >
                <ColumnMenu board={board} presets={preview.presets} surface={surface} column={column} />
              </Menu>
            )}
          </div>
        </div>
        <div role="rowgroup" className="tb-rows" style={{ height: lines.length * ROW_HEIGHT }}>
          {rows}
        </div>
      </div>
      <Found lines={lines} />
    </div>
  );
}
