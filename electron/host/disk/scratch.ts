// Temporary files and folders. Each has its process id in its name, so that what a killed process left can be removed.
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, peekStats } from './peek';
import { isRunning } from './processes';
import { removeTree } from './remove-tree';

const SCRATCH_NAME = /^\.toolboard-(\d+)-[0-9a-f]+\.tmp$/;

/** No save takes this long. An older entry is abandoned even if its process id is in use, since ids are reused. */
export const ABANDONED_AFTER_MS = 10_000;

export const scratchPath = (folder: string): string =>
  join(folder, `.toolboard-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);

export const discard = (path: string): void => attempt(() => removeTree(path));

/** Removes a folder's abandoned entries, and returns the paths of those still in use. */
export function sweepScratch(folder: string): string[] {
  const inUse: string[] = [];
  for (const name of readdirSync(folder)) {
    const pid = SCRATCH_NAME.exec(name)?.[1];
    if (pid === undefined) continue;
    const path = join(folder, name);
    const age = Math.abs(Date.now() - (peekStats(path)?.mtimeMs ?? 0));
    if (age < ABANDONED_AFTER_MS && isRunning(Number(pid))) inUse.push(path);
    else discard(path);
  }
  return inUse;
}
