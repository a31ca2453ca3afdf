/**
 * The states of a cell. A column is sent as one string, with one of these characters at the `index` of each row and
 * tool.
 */
export const CELL = {
  on: '+',
  off: '-',
  mixed: '~',
  /** Ticked, but a capability that it needs is missing. */
  missing: '!',
  /** Ticked, because Hermes switches it on by itself once its key is set. The column does not have it yet. */
  waiting: 'k',
  /** Ticked; whether Hermes can offer it, or which tools it has, is not known. */
  unknown: '?',
  blocked: 'x',
  impossible: '.',
  /** Unticked, but the agent still gets it, because the plugin does not enforce the limit. */
  unenforced: 'u',
  /** Mixed, and the agent still gets an unticked tool. */
  mixedUnenforced: 'm',
} as const;

export type CellState = (typeof CELL)[keyof typeof CELL];

/** What each state's checkbox shows. A click switches `false` on, and the others off. */
export const TICK: Readonly<Record<CellState, boolean | 'mixed'>> = {
  [CELL.on]: true,
  [CELL.missing]: true,
  [CELL.waiting]: true,
  [CELL.unknown]: true,
  [CELL.mixed]: 'mixed',
  [CELL.mixedUnenforced]: 'mixed',
  [CELL.off]: false,
  [CELL.blocked]: false,
  [CELL.impossible]: false,
  [CELL.unenforced]: false,
};

/** What a caller's tools and chat commands can amount to. These are the columns of the Access table. */
export const POWERS = [
  'shell',
  'read-files',
  'write-files',
  'past-chats',
  'control',
  'mcp-writes',
  'memory',
  'settings',
] as const;
export type Power = (typeof POWERS)[number];

/**
 * The powers that the matrix marks a tool with. `memory` and `settings` are left out, since a caller mostly gets those
 * without a tool.
 */
export type ToolPower = Exclude<Power, 'memory' | 'settings'>;

/** A row with several powers is named after the first of these. */
export const POWERS_BY_HARM: readonly ToolPower[] = [
  'shell',
  'write-files',
  'mcp-writes',
  'control',
  'past-chats',
  'read-files',
];

/** Whether a cell is ticked, and the agent really gets some of its tools. */
export const isOffered = (state: CellState): boolean =>
  TICK[state] !== false && state !== CELL.missing && state !== CELL.waiting;

/** The state at one index of a column's string of cells. */
export const stateAt = (cells: string, index: number): CellState => (cells[index] ?? CELL.impossible) as CellState;

/** Whether a click leaves the cell as it is. */
export const isFixed = (state: CellState): boolean => state === CELL.blocked || state === CELL.impossible;
