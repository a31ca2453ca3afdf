import { chownSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './peek';

/** What root creates goes to the folder's owner: Hermes, running as that user, could not read it otherwise. */
export function inheritOwner(path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(path));
  attempt(() => chownSync(path, uid, gid));
}

/** Creates the folder and its missing parents. */
export function makeFolder(path: string, mode = 0o700): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path), mode);
  mkdirSync(path, { mode, recursive: true });
  inheritOwner(path);
}
