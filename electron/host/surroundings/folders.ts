import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import type { FoundFolder, Landmarks } from '../../../shared/host/surroundings';
import { attempt, realPath } from '../disk/peek';

/** The surroundings are read at every look, so a folder's tree is searched only this far. */
const MOST_FOLDERS_SEARCHED = 50;

/** Searches the nearest folders first, and follows no link. */
function holdsHidden(root: string): boolean {
  const queue = [root];
  for (let at = 0; at < Math.min(queue.length, MOST_FOLDERS_SEARCHED); at++) {
    const folder = queue[at]!;
    const entries = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
    const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    if (names.some((name) => name.startsWith('.'))) return true;
    queue.push(...names.slice(0, MOST_FOLDERS_SEARCHED).map((name) => join(folder, name)));
  }
  return false;
}

export function findLandmarks(hermes: readonly (string | undefined)[], env: NodeJS.ProcessEnv): Landmarks {
  const user = env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] ?? homedir();
  return {
    user: realPath(user),
    hermes: hermes.flatMap((folder) => (folder ? realPath(folder) : [])),
    programs: (env['PATH'] ?? '').split(delimiter).filter(isAbsolute).map(realPath),
  };
}

/** Undefined for a relative path. */
export function findFolder(written: string, { user }: Landmarks): FoundFolder | undefined {
  const path = written.replace(/^~(?=$|[\\/])/u, () => user);
  if (!isAbsolute(path)) return undefined;
  const real = realPath(path);
  return { real, holdsHidden: holdsHidden(real) };
}
