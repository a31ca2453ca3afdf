import { memo } from 'react';
import { CELL, TICK, type CellState } from '../../../shared/contract/cells';
import type { ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Box, STATE_LABEL } from '../../ui/Box';
import { CellUse } from '../usage';
import { OnlySome } from './OnlySome';
import { ASKS, type Asks } from './approval';
import { ALARM, ALARM_TONE, type Alarm } from './risk';

interface CellProps {
  kind: string;
  name: string;
  column: string;
  /** The row's or the tool's place among a column's cells. */
  index?: number;
  /** The cell's position in its row. 0 is the Block everywhere switch, which is the grid's third column. */
  position: number;
  /** Absent for the Block everywhere switch. */
  view?: ColumnView;
  state: CellState;
  alarm?: Alarm;
  asks?: Asks;
  isChanged: boolean;
  isSelected: boolean;
  tabIndex: number;
}

const ASKS_NAME = {
  [ASKS.no]: undefined,
  [ASKS.all]: 'all',
  [ASKS.some]: 'some',
  [ASKS.unenforced]: 'unenforced',
} as const;

const SAID_BY_TICK = new Set<CellState>([CELL.on, CELL.off, CELL.mixed]);

export const Cell = memo(function Cell(props: CellProps) {
  const { kind, name, column, index, position, view, state, isChanged, isSelected, tabIndex } = props;
  const { t } = useWording();
  const tone = TICK[state] === false ? undefined : ALARM_TONE[props.alarm ?? ALARM.none];
  const asks = TICK[state] === false ? undefined : ASKS_NAME[props.asks ?? ASKS.no];
  const said = SAID_BY_TICK.has(state) ? tone && t(`ui.alarm.${tone}`) : t(STATE_LABEL[state]);
  return (
    <div
      role="gridcell"
      className={view ? 'tb-cell' : 'tb-cell tb-block'}
      aria-colindex={position + 3}
      aria-description={isChanged ? t('ui.legend.changed') : undefined}
      data-column={column}
      data-part={view?.part && true}
      data-changed={isChanged || undefined}
      data-selected={isSelected || undefined}
    >
      {view?.part && index !== undefined && <OnlySome column={column} index={index} />}
      {view ? (
        <Box
          state={state}
          tabIndex={tabIndex}
          aria-label={t('ui.matrix.cell', { kind, name, platform: view.label })}
          data-tone={asks === 'all' ? undefined : tone}
          data-asks={asks}
          title={asks ? [t(`approval.cell.${asks}`), said].filter(Boolean).join('\n') : said}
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
      {asks === 'all' && (
        <span className="tb-asks" aria-hidden>
          {t('approval.mark')}
        </span>
      )}
      {view && <CellUse kind={kind} name={name} column={column} state={state} isChanged={isChanged} />}
    </div>
  );
});
