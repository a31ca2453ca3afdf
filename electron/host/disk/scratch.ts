// Temporary entries, named after their process so that those of a killed one can be told and removed.
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, peekStats } from './peek';
import { isRunning } from './processes';
import { removeTree } from './remove-tree';

const SCRATCH_NAME = /^\.toolboard-(\d+)-[0-9a-f]+\.tmp$/;

/** No save takes this long. Past it, the name's number is taken to belong to some other process by now. */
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
