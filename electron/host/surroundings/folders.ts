import { readdirSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { FoundFolder, Landmarks } from '../../../shared/host/surroundings';
import { attempt, isAbsent, peekNames, realPath } from '../disk/peek';
import { DOCKER_HOME, userFolder } from '../locate';

/** The surroundings are read at every look, so a folder's tree is searched only this far. */
const MOST_FOLDERS_SEARCHED = 50;

/** On macOS, iCloud Drive and other cloud drives keep ordinary documents in these folders of `~/Library`. */
const CLOUD_DRIVES = ['Mobile Documents', 'CloudStorage'];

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

/** Windows and macOS hide the folder in which programs keep keys and settings, although its name has no dot. */
function hiddenBySystem(user: string, platform: NodeJS.Platform): string[] {
  if (platform === 'win32') return [join(user, 'AppData')];
  const library = join(user, 'Library');
  const names = platform === 'darwin' ? peekNames(library) : [];
  return names.filter((name) => !CLOUD_DRIVES.includes(name)).map((name) => join(library, name));
}

export function findLandmarks(
  hermes: readonly (string | undefined)[],
  env: NodeJS.ProcessEnv,
  platform = process.platform,
): Landmarks {
  const user = realPath(userFolder(env, platform));
  // Where this machine has no such folder, a config that names it means the home inside Hermes' container.
  const inContainer = [DOCKER_HOME].filter(isAbsent);
  return {
    user,
    hermes: [...hermes.flatMap((folder) => (folder ? realPath(folder) : [])), ...inContainer],
    hidden: hiddenBySystem(user, platform),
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
