import { readdirSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { FoundFolder, Landmarks } from '../../../shared/host/surroundings';
import { attempt, isAbsent, peekNames, peekStats, realPath } from '../disk/peek';
import { DOCKER_HOME, userFolder } from '../locate';

/** A search gives up after this many folders, so that a whole disk cannot hold the board up. */
export const MOST_FOLDERS_SEARCHED = 5000;
/** Folders are searched at every look. The result for a larger tree than this is kept for a time that fits its size. */
const MOST_SEARCHED_EACH_TIME = 20;
const KEPT_MS_PER_FOLDER = 10;

/** On macOS, iCloud Drive and other cloud drives keep ordinary documents in these folders of `~/Library`. */
const CLOUD_DRIVES = ['Mobile Documents', 'CloudStorage'];

type Subfolders = FoundFolder['subfolders'];

/** Searches the nearest folders first. It follows no link, since the plugin lets nobody out of a folder by one. */
function search(root: string): { subfolders: Subfolders; searched: number } {
  if (isAbsent(root)) return { subfolders: 'absent', searched: 0 };
  const queue = peekStats(root)?.isFile() ? [] : [root];
  let isWhole = true;
  for (const [at, folder] of queue.entries()) {
    if (at === MOST_FOLDERS_SEARCHED) return { subfolders: 'unsearched', searched: at };
    const entries = attempt(() => readdirSync(folder, { withFileTypes: true }));
    // Hermes may run as a user who can open a folder that Toolboard cannot.
    isWhole &&= entries !== undefined;
    for (const { name } of entries?.filter((entry) => entry.isDirectory()) ?? []) {
      if (name.startsWith('.')) return { subfolders: 'hidden', searched: at };
      queue.push(join(folder, name));
    }
  }
  return { subfolders: isWhole ? 'plain' : 'unsearched', searched: queue.length };
}

const longSearches = new Map<string, { readonly subfolders: Subfolders; readonly until: number }>();

function subfoldersOf(root: string): Subfolders {
  const kept = longSearches.get(root);
  if (kept && performance.now() < kept.until) return kept.subfolders;
  const { subfolders, searched } = search(root);
  if (searched > MOST_SEARCHED_EACH_TIME)
    longSearches.set(root, { subfolders, until: performance.now() + searched * KEPT_MS_PER_FOLDER });
  return subfolders;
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
  return { real, subfolders: subfoldersOf(real) };
}
