import type { Power } from '../../../shared/contract/access';
import { CELL, type CellState } from '../../../shared/contract/cells';
import type { SurfaceView } from '../../../shared/contract/views';
import { useAudit } from '../access';
import type { TargetLine } from './lines';
import { stateAt } from './optimistic';

/** Who can write to a column: only the user, others too, or, for all that files can tell, anyone. */
export type Audience = 'user' | 'others' | 'anyone';

/** One character a cell, as rows take them. */
export const ALARM = { none: '0', warning: '1', danger: '2' } as const;
export type Alarm = (typeof ALARM)[keyof typeof ALARM];

export const ALARM_TONE = { [ALARM.none]: undefined, [ALARM.warning]: 'warning', [ALARM.danger]: 'danger' } as const;

const GIVEN = new Set<CellState>([CELL.on, CELL.unknown, CELL.unenforced]);

/** The audience of each of these columns, as Access finds it. */
export function useAudiences(surfaces: readonly SurfaceView[]): Audience[] {
  const entries = useAudit(false).audit?.entries ?? [];
  const open = entries
    .filter(({ isOpen, who }) => isOpen && (who === 'anyone' || who === 'unknown'))
    .map(({ column }) => column);
  return surfaces.map(({ key, isLocal }) => (open.includes(key) ? 'anyone' : isLocal ? 'user' : 'others'));
}

function alarmFor(power: Power | undefined, audience: Audience): Alarm {
  if (!power || audience === 'user') return ALARM.none;
  if (audience === 'anyone') return power === 'shell' ? ALARM.danger : ALARM.warning;
  return power === 'shell' ? ALARM.warning : ALARM.none;
}

/** A shell stands out wherever others can write, and every power where anyone can. A toolset goes by its tools that are on. */
export function alarmOf(line: TargetLine, cells = '', audience: Audience = 'user'): Alarm {
  if (audience === 'user' || !line.row.power) return ALARM.none;
  const { row } = line;
  return (line.kind === 'tool' ? [line.tool] : row.toolsKnown ? row.tools : [row, ...row.tools])
    .filter(({ index }) => GIVEN.has(stateAt(cells, index)))
    .map(({ power }) => alarmFor(power, audience))
    .reduce((worst, alarm) => (alarm > worst ? alarm : worst), ALARM.none);
}
