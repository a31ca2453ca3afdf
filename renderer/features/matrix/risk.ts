import type { AccessEntry, Power } from '../../../shared/contract/access';
import { CELL, stateAt, type CellState } from '../../../shared/contract/cells';
import type { ColumnView } from '../../../shared/contract/views';
import type { TargetLine } from './lines';

/** Who can send messages to a column: only the user, other people too, or anyone as far as the files tell. */
export type Audience = 'user' | 'others' | 'anyone';

/** How alarming a cell is. Each level is one character, so that a row's cells make one string. */
export const ALARM = { none: '0', warning: '1', danger: '2' } as const;
export type Alarm = (typeof ALARM)[keyof typeof ALARM];

export const ALARM_TONE = { [ALARM.none]: undefined, [ALARM.warning]: 'warning', [ALARM.danger]: 'danger' } as const;

const GIVEN = new Set<CellState>([CELL.on, CELL.unknown, CELL.unenforced]);

const isOpenToAnyone = ({ who }: AccessEntry) => who === 'anyone' || who === 'unknown';
const letsOthersRunCommands = ({ onlyOwners, powers }: AccessEntry) =>
  !onlyOwners && powers.some(({ power }) => power === 'shell');

/**
 * The audiences that Access knows better than the column itself, by column. A platform on which only the owners can run
 * commands counts as the user's own.
 */
export function audiencesIn(all: readonly AccessEntry[]): ReadonlyMap<string, Audience> {
  const entries = all.filter(({ isInOpenProfile }) => isInOpenProfile);
  const shared = new Set(entries.filter(letsOthersRunCommands).map(({ platform }) => platform));
  const owned = entries.filter(({ onlyOwners, platform }) => onlyOwners && !shared.has(platform));
  return new Map<string, Audience>([
    ...owned.map(({ platform }) => [platform, 'user'] as const),
    ...entries.filter(isOpenToAnyone).map(({ column }) => [column, 'anyone'] as const),
  ]);
}

export const audienceOf = ({ key, isLocal }: ColumnView, audiences: ReadonlyMap<string, Audience>): Audience =>
  audiences.get(key) ?? (isLocal ? 'user' : 'others');

function alarmFor(power: Power | undefined, audience: Audience): Alarm {
  if (!power || audience === 'user') return ALARM.none;
  if (audience === 'anyone') return power === 'shell' ? ALARM.danger : ALARM.warning;
  return power === 'shell' ? ALARM.warning : ALARM.none;
}

/**
 * How alarming a cell is. Running commands stands out wherever other people can write, and every power stands out where
 * anyone can. A toolset takes the worst of its tools that are on.
 */
export function alarmOf(line: TargetLine, cells = '', audience: Audience = 'user'): Alarm {
  const { row } = line;
  if (alarmFor((line.kind === 'tool' ? line.tool : row).power, audience) === ALARM.none) return ALARM.none;
  return (line.kind === 'tool' ? [line.tool] : row.toolsKnown ? row.tools : [row, ...row.tools])
    .filter(({ index }) => GIVEN.has(stateAt(cells, index)))
    .map(({ power }) => alarmFor(power, audience))
    .reduce((worst, alarm) => (alarm > worst ? alarm : worst), ALARM.none);
}
