import { memo } from 'react';
import { CELL, TICK, type CellState } from '../../../shared/contract/cells';
import type { GroupView, Preview, SurfaceView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { COLUMN } from '../../state/view';
import { Box, STATE_LABEL } from '../../ui/Box';
import { Badge, IconButton } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Menu, MenuItem } from '../../ui/Menu';
import type { TargetLine } from './lines';
import { isLocked, stateAt } from './optimistic';
import { COLUMN_WIDTH, ROW_HEIGHT } from './useWindowing';

const placed = (place: number) => ({ 'aria-rowindex': place + 2, style: { top: place * ROW_HEIGHT } });

export const rowProps = (line: TargetLine, place: number, isCurrent: boolean) => ({
  className: 'tb-row',
  'data-line': line.id,
  'data-current': isCurrent || undefined,
  'aria-level': line.kind === 'tool' ? 2 : 1,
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

interface RowProps {
  line: TargetLine;
  place: number;
  surfaces: readonly SurfaceView[];
  /** The range of surfaces to draw. */
  start: number;
  end: number;
  /** A state for the Block everywhere switch, then one for each surface. */
  cells: string;
  /** In the same order, `1` where the draft changes the cell. */
  changed: string;
  badges?: Preview['badges'];
  /** The column of the grid's tab stop, when it is in this row. */
  stop?: string;
  isSelected: boolean;
}

export const Row = memo(function Row(props: RowProps) {
  const { line, place, surfaces, start, end, cells, changed, badges, stop, isSelected } = props;
  const { kind, name } = line.target;
  const tabIndex = (column: string) => (stop === column ? 0 : -1);
  const cellProps = (column: string, position: number) => ({
    kind,
    name,
    column,
    position,
    state: stateAt(cells, position),
    isChanged: changed[position] === '1',
    isSelected: isSelected && stop === column,
    tabIndex: tabIndex(column),
  });

  return (
    <div role="row" {...rowProps(line, place, isSelected)}>
      <div className="tb-lead">
        <RowName line={line} badges={badges} tabIndex={tabIndex(COLUMN.name)} />
        <div role="gridcell" className="tb-actions" data-column={COLUMN.actions}>
          <Actions line={line} surfaces={surfaces} cells={cells} tabIndex={tabIndex(COLUMN.actions)} />
        </div>
      </div>
      <Cell {...cellProps(COLUMN.block, 0)} />
      <Gap columns={start} />
      {surfaces.slice(start, end).map((surface, index) => (
        <Cell key={surface.key} {...cellProps(surface.key, start + index + 1)} surface={surface} />
      ))}
      <Gap columns={surfaces.length - end} />
    </div>
  );
});

const Gap = ({ columns }: { columns: number }) =>
  columns > 0 && <div style={{ flex: `0 0 ${columns * COLUMN_WIDTH}px` }} />;

export function RowName({ line, badges, tabIndex }: Pick<RowProps, 'line' | 'badges'> & { tabIndex: number }) {
  const { t } = useWording();
  const tokens = (line.kind === 'tool' ? [line.tool] : line.row.tools).reduce((sum, tool) => sum + tool.tokens, 0);
  return (
    <div role="rowheader" className="tb-name" data-column={COLUMN.name} tabIndex={tabIndex}>
      <Name line={line} />
      {badges && (
        <span className="tb-row-badges" title={t('text', { text: badges.map(({ label }) => label) })}>
          {badges.map(({ tone, label }, index) => (
            <Badge key={index} tone={tone}>
              {t(label)}
            </Badge>
          ))}
        </span>
      )}
      {tokens > 0 && (
        <span className="tb-cost" aria-hidden>
          {t('ui.tokens', { tokens })}
        </span>
      )}
    </div>
  );
}

function Name({ line }: { line: TargetLine }) {
  const { t } = useWording();
  if (line.kind === 'tool') {
    return (
      <code className="tb-clip" title={line.tool.name}>
        {line.tool.label}
      </code>
    );
  }
  const { name, tools, toolsKnown } = line.row;
  return (
    <>
      <span className="tb-twisty">{tools.length > 0 && <Icon name={line.open ? 'down' : 'right'} />}</span>
      <span className="tb-clip" title={name}>
        {name}
      </span>{' '}
      {(toolsKnown || tools.length > 0) && (
        <span className="tb-count">
          {t(toolsKnown ? 'ui.tools' : 'ui.matrix.toolsAtLeast', { count: tools.length })}
        </span>
      )}
    </>
  );
}

function Actions({
  line,
  surfaces,
  cells,
  tabIndex,
}: Pick<RowProps, 'line' | 'surfaces' | 'cells'> & { tabIndex: number }) {
  const { t } = useWording();
  const label = t('ui.matrix.actions', line.target);
  return (
    <Menu
      label={label}
      trigger={(trigger) => <IconButton icon="more" label={label} tabIndex={tabIndex} {...trigger} />}
    >
      <SwitchAll line={line} surfaces={surfaces} cells={cells} on />
      <SwitchAll line={line} surfaces={surfaces} cells={cells} on={false} />
    </Menu>
  );
}

function SwitchAll({ line, surfaces, cells, on }: Pick<RowProps, 'line' | 'surfaces' | 'cells'> & { on: boolean }) {
  const { t } = useWording();
  const possible = surfaces
    .filter(({ runsOn }, index) => !runsOn && !isLocked(stateAt(cells, index + 1)))
    .map(({ key }) => key);
  return (
    <MenuItem
      disabled={possible.length === 0}
      onSelect={() => ask({ kind: 'switch', target: line.target, surfaces: possible, on, ifBlocked: 'skip' })}
    >
      {t(on ? 'ui.matrix.allOn' : 'ui.matrix.allOff')}
    </MenuItem>
  );
}

interface CellProps {
  kind: string;
  name: string;
  column: string;
  /** Counted from the Block everywhere switch, which is the grid's third column. */
  position: number;
  /** Absent for the Block everywhere switch. */
  surface?: SurfaceView;
  state: CellState;
  isChanged: boolean;
  isSelected: boolean;
  tabIndex: number;
}

const SAID_BY_TICK = new Set<CellState>([CELL.on, CELL.off, CELL.mixed]);

export const Cell = memo(function Cell(props: CellProps) {
  const { kind, name, column, position, surface, state, isChanged, isSelected, tabIndex } = props;
  const { t } = useWording();
  return (
    <div
      role="gridcell"
      className={surface ? 'tb-cell' : 'tb-cell tb-block'}
      aria-colindex={position + 3}
      aria-description={isChanged ? t('ui.legend.changed') : undefined}
      data-column={column}
      data-changed={isChanged || undefined}
      data-selected={isSelected || undefined}
    >
      {surface ? (
        <Box
          state={state}
          tabIndex={tabIndex}
          aria-label={t('ui.matrix.cell', { kind, name, platform: surface.label })}
          {...(surface.runsOn && { 'aria-readonly': true, 'data-run': true })}
          title={SAID_BY_TICK.has(state) ? undefined : t(STATE_LABEL[state])}
        />
      ) : (
        <Box
          state={state}
          tabIndex={tabIndex}
          aria-label={t('ui.matrix.block', { kind, name })}
          className="tb-switch"
          data-tick={TICK[state]}
        />
      )}
    </div>
  );
});
