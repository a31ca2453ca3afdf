import type { MouseEvent, RefObject } from 'react';
import { isFixed } from '../../shared/contract/cells';
import type { ColumnPreview, ColumnView } from '../../shared/contract/views';
import { Cell } from '../features/matrix/Cell';
import { ColumnMenu } from '../features/matrix/ColumnMenu';
import { useAudiences } from '../features/matrix/GridFacts';
import { ToolsetHeader } from '../features/matrix/Header';
import { asksAt } from '../features/matrix/approval';
import { findLine, idOf, type TargetLine } from '../features/matrix/lines';
import { ALARM, alarmOf, audienceOf } from '../features/matrix/risk';
import { rowProps } from '../features/matrix/Row';
import { RowName } from '../features/matrix/RowName';
import { TreeGrid } from '../features/matrix/TreeGrid';
import { useGrid } from '../features/matrix/useGrid';
import { useWording } from '../i18n';
import type { AnsweredDraft } from '../state/client';
import { COLUMN } from '../state/view';
import { IconButton } from '../ui/controls';
import { Icon } from '../ui/Icon';
import { Menu } from '../ui/Menu';

interface ToolListProps extends AnsweredDraft {
  ref: RefObject<HTMLDivElement | null>;
  column: ColumnView;
  onExplain: () => void;
}

const listKindOf = ({ locked, managed, customised }: ColumnPreview) =>
  locked ? 'lock.column' : managed ? 'ui.column.managed' : customised ? 'ui.column.customised' : 'ui.column.default';

/**
 * One column of the matrix, with the same keyboard control. A Why button stands where the matrix has a row's actions.
 */
export function ToolList({ ref, column, onExplain, ...answer }: ToolListProps) {
  const { board, preview } = answer;
  const { t } = useWording();
  const grid = useGrid(ref, answer, [column.key]);
  const { lines, views, badges, stateOf, focus, stop } = grid;
  const tabIndexIn = (id: string, key: string) => (idOf(stop.target) === id && stop.column === key ? 0 : -1);
  const shown = preview.columns[column.key];
  const audited = useAudiences();
  const alarmIn = (line: TargetLine) => alarmOf(line, views.get(column.key)?.cells, audienceOf(column, audited));

  const row = (line: TargetLine, place: number) => (
    <div key={line.id} role="row" {...rowProps(line, place, line.id === idOf(focus?.target))}>
      <div className="tb-lead">
        <RowName
          line={line}
          badges={badges.get(line.index)}
          isAlarming={alarmIn(line) !== ALARM.none}
          tabIndex={tabIndexIn(line.id, COLUMN.name)}
        />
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
        column={column.key}
        index={line.index}
        position={0}
        view={column}
        state={stateOf(line, column.key)}
        alarm={alarmIn(line)}
        asks={asksAt(shown, line.index)}
        isChanged={shown?.changed.includes(line.index) ?? false}
        isSelected={false}
        tabIndex={tabIndexIn(line.id, column.key)}
      />
    </div>
  );

  /** As in the matrix, a click that neither switches nor opens a row explains it. */
  function onClick(event: MouseEvent) {
    grid.handlers.onClick(event);
    const element = event.target as HTMLElement;
    const line = findLine(lines, element.closest<HTMLElement>('[data-line]')?.dataset.line ?? '');
    if (!line) return;
    const opens = line.kind === 'toolset' && line.row.tools.length > 0 && element.closest('.tb-name');
    if (element.role === 'checkbox' ? isFixed(stateOf(line, column.key)) : !opens) onExplain();
  }

  return (
    <TreeGrid
      ref={ref}
      grid={grid}
      row={row}
      aria-label={t('panel.list', { platform: column.label })}
      onClick={onClick}
    >
      <div role="row" className="tb-head" aria-rowindex={1}>
        <ToolsetHeader lines={lines} stop={stop.target ? undefined : stop.column} />
        <div role="columnheader" className="tb-cell" data-column={column.key}>
          {shown && (
            <Menu
              label={t(column.label)}
              placement="bottom-end"
              trigger={(props) => (
                <button
                  type="button"
                  className="tb-column"
                  data-customised={shown.customised || undefined}
                  tabIndex={tabIndexIn(idOf(undefined), column.key)}
                  {...props}
                >
                  <span className="tb-unseen">{t(column.label)} </span>
                  {t(listKindOf(shown))}
                  <Icon name="down" />
                </button>
              )}
            >
              <ColumnMenu board={board} presets={preview.presets} column={column} preview={shown} />
            </Menu>
          )}
        </div>
      </div>
    </TreeGrid>
  );
}
