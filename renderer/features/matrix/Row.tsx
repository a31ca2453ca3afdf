import { memo } from 'react';
import { stateAt } from '../../../shared/contract/cells';
import type { GroupView, Preview, ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { COLUMN } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { Cell } from './Cell';
import type { Asks } from './approval';
import type { FoldLine, TargetLine } from './lines';
import { ALARM, type Alarm } from './risk';
import { RowActions } from './RowActions';
import { RowName } from './RowName';
import { COLUMN_WIDTH, ROW_HEIGHT } from './useWindowing';

const placed = (place: number) => ({ 'aria-rowindex': place + 2, style: { top: place * ROW_HEIGHT } });

export const rowProps = (line: TargetLine, place: number, isCurrent: boolean) => ({
  className: 'tb-row',
  'data-line': line.id,
  'data-current': isCurrent || undefined,
  'aria-level': line.kind === 'tool' ? 2 : 1,
  'aria-posinset': line.among.place + 1,
  'aria-setsize': line.among.count,
  'aria-expanded': line.kind === 'toolset' && line.row.tools.length > 0 ? line.open : undefined,
  ...placed(place),
});

export const GroupRow = memo(function GroupRow({ group, place }: { group: GroupView; place: number }) {
  const { t } = useWording();
  return (
    <div role="row" className="tb-row tb-group" aria-level={1} {...placed(place)}>
      <div role="rowheader" className="tb-caption">
        {t(group.label)}
      </div>
    </div>
  );
});

interface FoldRowProps {
  line: FoldLine;
  place: number;
  /**
   * The column of the grid's tab stop. This row has one cell, and the focus keeps its column while it passes through.
   */
  column: string;
  isStop: boolean;
}

export function FoldRow({ line: { id, count, open }, place, column, isStop }: FoldRowProps) {
  const { t } = useWording();
  return (
    <div role="row" className="tb-row tb-fold" aria-level={1} aria-expanded={open} data-line={id} {...placed(place)}>
      <div role="rowheader" className="tb-soft" data-column={column} tabIndex={isStop ? 0 : -1}>
        <Icon name={open ? 'down' : 'right'} />
        {t('ui.matrix.folded', { count })}
      </div>
    </div>
  );
}

interface RowProps {
  line: TargetLine;
  place: number;
  columns: readonly ColumnView[];
  /** The range of columns to draw. */
  start: number;
  end: number;
  /** A state for the Block everywhere switch, then one for each column. */
  cells: string;
  /** One character for each of `cells`: `1` where the draft changes the cell. */
  changed: string;
  /** One `ALARM` character for each of `cells`. */
  alarms: string;
  /** One `ASKS` character for each of `cells`. */
  asks: string;
  badges?: Preview['badges'];
  /** The column of the grid's tab stop, when it is in this row. */
  stop?: string;
  isSelected: boolean;
}

export const Row = memo(function Row(props: RowProps) {
  const { line, place, columns, start, end, cells, changed, alarms, asks, badges, stop, isSelected } = props;
  const { kind, name } = line.target;
  const tabIndex = (column: string) => (stop === column ? 0 : -1);
  const isAlarming = alarms.includes(ALARM.warning) || alarms.includes(ALARM.danger);
  const cellProps = (column: string, position: number) => ({
    kind,
    name,
    column,
    index: line.index,
    position,
    state: stateAt(cells, position),
    isChanged: changed[position] === '1',
    alarm: alarms[position] as Alarm,
    asks: asks[position] as Asks,
    isSelected: isSelected && stop === column,
    tabIndex: tabIndex(column),
  });

  return (
    <div role="row" {...rowProps(line, place, isSelected)}>
      <div className="tb-lead">
        <RowName line={line} badges={badges} isAlarming={isAlarming} tabIndex={tabIndex(COLUMN.name)} />
        <div role="gridcell" className="tb-actions" data-column={COLUMN.actions}>
          <RowActions line={line} columns={columns} cells={cells} tabIndex={tabIndex(COLUMN.actions)} />
        </div>
      </div>
      <Cell {...cellProps(COLUMN.block, 0)} />
      <Gap columns={start} />
      {columns.slice(start, end).map((column, index) => (
        <Cell key={column.key} {...cellProps(column.key, start + index + 1)} view={column} />
      ))}
      <Gap columns={columns.length - end} />
    </div>
  );
});

const Gap = ({ columns }: { columns: number }) =>
  columns > 0 && <div style={{ flex: `0 0 ${columns * COLUMN_WIDTH}px` }} />;
