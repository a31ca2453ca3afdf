import { lstatSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Removes a file, a link, or a folder with all in it, and never what a link points to. Electron's recursive `rm` would
 * follow a Windows junction, which `lstat` reports as a link.
 */
export function removeTree(path: string): void {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    for (const name of readdirSync(path)) removeTree(join(path, name));
    rmdirSync(path);
  } else if (stats) {
    unlinkSync(path);
  }
}
