import { CELL, type CellState } from '../../shared/contract/cells';
import { text, type Style } from './output';

/** `id` is what JSON calls the state. */
export const STATES = {
  [CELL.on]: { id: 'on', mark: '✓', style: 'cyan' },
  [CELL.unknown]: { id: 'unknown', mark: '✓?', style: 'cyan' },
  [CELL.missing]: { id: 'missing', mark: '!', style: 'dim' },
  [CELL.waiting]: { id: 'waiting', mark: '(✓)', style: 'dim' },
  [CELL.mixed]: { id: 'mixed', mark: '~', style: 'cyan' },
  [CELL.mixedUnenforced]: { id: 'mixed-unenforced', mark: '~*', style: 'red' },
  [CELL.unenforced]: { id: 'unenforced', mark: '*', style: 'red' },
  [CELL.off]: { id: 'off', mark: '-', style: 'dim' },
  [CELL.blocked]: { id: 'blocked', mark: 'x', style: 'dim' },
  [CELL.impossible]: { id: 'impossible', mark: '·', style: 'dim' },
} as const satisfies Record<CellState, { id: string; mark: string; style: Style }>;

export const wordsFor = (state: CellState): string => text(`cli.state.${STATES[state].id}`);
