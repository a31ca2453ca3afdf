import { chownSync, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './peek';

/** When Toolboard runs as root, gives a new file to the owner of its folder, so that Hermes can still read it. */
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
