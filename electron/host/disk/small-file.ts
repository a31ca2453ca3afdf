import { readFileSync, statSync } from 'node:fs';
import type { UnreadableFile } from '../../../shared/host/surroundings';

const MAX_BYTES = 2 * 1024 * 1024;

type SmallFile = { readonly bytes: Buffer; readonly stamp: string } | { readonly cause: UnreadableFile['cause'] };

/**
 * Reads a small file, or gives undefined if there is none. It is synchronous, since a trip to the thread pool costs
 * more than the read.
 */
export function readSmallFile(path: string): SmallFile | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isDirectory()) return undefined;
    // Password managers mount `.env` as a pipe, and opening one would block.
    if (!stats.isFile()) return { cause: 'access' };
    if (stats.size > MAX_BYTES) return { cause: 'size' };
    return { bytes: readFileSync(path), stamp: `${stats.mtimeMs}:${stats.size}` };
  } catch {
    return { cause: 'access' };
  }
}
