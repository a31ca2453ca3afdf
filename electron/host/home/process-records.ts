// Records that a Hermes process leaves about itself, with what this machine can tell of that process.
import { dirname, join } from 'node:path';
import type { RecordRule } from '../../../shared/host/records';
import { asRecord, peekJson } from '../disk/peek';
import { isInsideWsl, isOfRunningProcess } from '../disk/processes';

/** A gateway rewrites this file every 30 seconds. The margin is for a container whose clock is behind. */
const HEARTBEAT_FILE = 'state/gateway.heartbeat';
const LONGEST_SILENCE_MS = 5 * 60_000;

/** A gateway that `docker stop` or another signal ends goes on saying that it runs, and notes its exit only here. */
const LIFECYCLE_FILE = 'state/gateway.lifecycle.json';

function hasEnded(home: string, pid: unknown): boolean {
  const heartbeat = asRecord(peekJson(join(home, HEARTBEAT_FILE)));
  const lifecycle = asRecord(peekJson(join(home, LIFECYCLE_FILE)));
  const isSilent = Date.parse(String(heartbeat.updated_at)) < Date.now() - LONGEST_SILENCE_MS;
  return (heartbeat.pid === pid && isSilent) || (lifecycle.pid === pid && lifecycle.phase === 'exited');
}

export function readProcessRecord(path: string, { about }: RecordRule): unknown {
  const record = asRecord(peekJson(path));
  if (record.pid === undefined) return null;
  return {
    ...record,
    // The process ids of a home inside WSL are not those of Windows.
    isSeen: isOfRunningProcess(record) && !isInsideWsl(path),
    hasEnded: about === 'gateway' && hasEnded(dirname(path), record.pid),
  };
}
