import type { ComponentProps } from 'react';
import { CELL, TICK, type CellState } from '../../shared/contract/cells';
import type { MessageId } from '../../shared/messages';
import './box.css';

export const STATE_LABEL: Readonly<Record<CellState, MessageId>> = {
  [CELL.on]: 'ui.state.on',
  [CELL.off]: 'ui.state.off',
  [CELL.mixed]: 'ui.state.mixed',
  [CELL.missing]: 'ui.state.missing',
  [CELL.waiting]: 'ui.state.waiting',
  [CELL.unknown]: 'ui.state.unknown',
  [CELL.unenforced]: 'ui.state.unenforced',
  [CELL.mixedUnenforced]: 'ui.state.mixedUnenforced',
  [CELL.blocked]: 'ui.state.blocked',
  [CELL.impossible]: 'ui.state.impossible',
};

const LOOK = new Map(Object.entries(CELL).map(([name, state]) => [state, `tb-box tb-box-${name}`]));

/**
 * A cell's checkbox. It is a single element, because a large matrix has a thousand on screen, and the grid handles its
 * clicks and keys.
 */
export function Box({ state, ...props }: ComponentProps<'span'> & { state: CellState }) {
  return (
    <span
      role="checkbox"
      className={LOOK.get(state)}
      aria-checked={TICK[state]}
      aria-readonly={state === CELL.blocked || undefined}
      aria-disabled={state === CELL.impossible || undefined}
      {...props}
    />
  );
}

/** A box that only shows what a state looks like, for the legend. */
export const BoxSample = ({ state }: { state: CellState }) => <span className={LOOK.get(state)} aria-hidden />;
