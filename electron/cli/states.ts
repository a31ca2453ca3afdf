import { CELL, type CellState } from '../../shared/contract/cells';
import type { Style } from './output';

/** `id` is what JSON calls the state. */
export const STATES: Readonly<Record<CellState, { id: string; mark: string; words: string; style: Style }>> = {
  [CELL.on]: { id: 'on', mark: '✓', words: 'on', style: 'green' },
  [CELL.unknown]: { id: 'unknown', mark: '✓?', words: 'on, availability unknown', style: 'green' },
  [CELL.missing]: { id: 'missing', mark: '!', words: 'on, prerequisite missing', style: 'yellow' },
  [CELL.mixed]: { id: 'mixed', mark: '~', words: 'partly on', style: 'green' },
  [CELL.mixedUnenforced]: { id: 'mixed-unenforced', mark: '~*', words: 'partly off but not enforced', style: 'red' },
  [CELL.unenforced]: { id: 'unenforced', mark: '*', words: 'off but not enforced', style: 'red' },
  [CELL.off]: { id: 'off', mark: '-', words: 'off', style: 'dim' },
  [CELL.blocked]: { id: 'blocked', mark: 'x', words: 'blocked everywhere', style: 'dim' },
  [CELL.impossible]: { id: 'impossible', mark: '·', words: 'not possible here', style: 'dim' },
};
