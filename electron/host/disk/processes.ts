import { uptime } from 'node:os';
import { startedAt } from '../../../shared/host/running-gateway';
import { codeOf } from '../faults';
import { peekText, realPath } from './peek';

/** Positions in Linux's `/proc/<pid>/stat`, counted from the field after the program's name. */
const STATE = 0;
const START_TIME = 19;

/** Whether a Windows path leads into WSL, directly or through a mapped drive. */
export const isInsideWsl = (folder: string): boolean => /^\\\\wsl(\$|\.localhost)\\/i.test(realPath(folder));

/**
 * Whether a process is running. On Linux, its `startTime` in clock ticks tells it from a later process with the same
 * id.
 */
export function isRunning(pid: unknown, startTime?: unknown): boolean {
  if (typeof pid !== 'number' || !Number.isInteger(pid) || pid <= 0) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return false;
  }
  const stat = peekText(`/proc/${pid}/stat`);
  if (!stat) return true;
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[STATE] !== 'Z' && startedAt(Number(fields[START_TIME]), startTime);
}

/**
 * Whether the process that wrote a record still runs. A service often gets the same id and start tick at each boot, so
 * the record must also date from this boot.
 */
export const isOfRunningProcess = (record: Record<string, unknown>): boolean =>
  isRunning(record.pid, record.start_time) && !(Date.parse(String(record.startedAt)) < Date.now() - uptime() * 1000);
