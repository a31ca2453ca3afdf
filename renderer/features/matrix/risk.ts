import { useEffect } from 'react';
import type { Power } from '../../../shared/contract/access';
import { CELL, stateAt, type CellState } from '../../../shared/contract/cells';
import type { ColumnView } from '../../../shared/contract/views';
import { useAudit } from '../access';
import type { TargetLine } from './lines';

/** Who can send messages to a column: only the user, other people too, or anyone as far as the files tell. */
export type Audience = 'user' | 'others' | 'anyone';

/** How alarming a cell is. Each level is one character, so that a row's cells make one string. */
export const ALARM = { none: '0', warning: '1', danger: '2' } as const;
export type Alarm = (typeof ALARM)[keyof typeof ALARM];

export const ALARM_TONE = { [ALARM.none]: undefined, [ALARM.warning]: 'warning', [ALARM.danger]: 'danger' } as const;

const GIVEN = new Set<CellState>([CELL.on, CELL.unknown, CELL.unenforced]);

/**
 * Calls `onChange` with the keys of the columns that anyone can write to, one on each line. It is a component that
 * draws nothing, because the audit is fetched again after each click, and that must not redraw the whole grid.
 */
export function OpenColumns({ onChange }: { onChange: (keys: string) => void }) {
  const entries = useAudit().audit?.entries ?? [];
  const open = entries.filter(({ isInOpenProfile, who }) => isInOpenProfile && (who === 'anyone' || who === 'unknown'));
  const keys = open.map(({ column }) => column).join('\n');
  useEffect(() => onChange(keys), [onChange, keys]);
  return null;
}

export const audienceOf = ({ key, isLocal }: ColumnView, open: string): Audience =>
  open.split('\n').includes(key) ? 'anyone' : isLocal ? 'user' : 'others';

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
