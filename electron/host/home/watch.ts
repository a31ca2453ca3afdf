import { readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { RECORDS } from '../../../shared/host/records';
import { attempt, realPath } from '../disk/peek';
import type { Location } from '../locate';
import { pluginFolder } from '../plugin/files';
import { recordPath } from './read';

/** Editors and installers change several files in a row, so a change is reported only after this long a pause. */
const QUIET_MS = 75;
const POLL_MS = 500;

/** Calls `onChange` soon after any file that the board reads has changed. Resolves, once watching, to a way to stop. */
export async function watchHome(location: Location, onChange: () => void): Promise<() => Promise<void>> {
  const paths = new Set(withLinkTargets(watchedPaths(location)));
  const isWatched = (path: string) => [...paths].some((watched) => contains(watched, path));
  const leadsToWatched = (path: string) => [...paths].some((watched) => contains(path, watched));
  const watcher = watch([...paths], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    // Windows is polled: there, watching a folder keeps its parents from being renamed, which an update of the plugin
    // needs, and a folder inside WSL reports nothing. The recursive backend would wake for every write to the logs.
    backend: process.platform === 'win32' ? 'polling' : 'native',
    pollingInterval: POLL_MS,
    pollingBinaryInterval: POLL_MS,
    // If a watched file's folder does not exist yet, chokidar would otherwise watch all of that folder once it appears.
    ignored: (path) => basename(path) === '__pycache__' || !(isWatched(path) || leadsToWatched(path)),
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', (event, changed) => {
    if (event === 'addDir' && !isWatched(changed)) return;
    for (const path of withLinkTargets([...paths])) {
      if (paths.has(path)) continue;
      paths.add(path);
      watcher.add(path);
    }
    clearTimeout(timer);
    timer = setTimeout(onChange, QUIET_MS);
  });
  // A path that cannot be watched costs only the automatic refresh: a save still compares revisions.
  watcher.on('error', () => undefined);
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return () => {
    clearTimeout(timer);
    return watcher.close();
  };
}

function watchedPaths({ configPath, home, root = home }: Location): string[] {
  if (!home || !root) return [configPath];
  const own = ['.env', 'auth.json', '.managed'].map((name) => join(home, name));
  const records = Object.values(RECORDS).map((rule) => resolve(recordPath(rule, home, root)));
  // A profile falls back on the default profile's logins.
  return [configPath, ...own, ...records, join(root, 'auth.json'), pluginFolder(home)];
}

const contains = (folder: string, path: string) => (resolve(path) + sep).startsWith(resolve(folder) + sep);

/** Adds the target of each link. Watching only the link would miss a target that is deleted and then comes back. */
const withLinkTargets = (paths: readonly string[]) =>
  paths.flatMap((path) => [path, attempt(() => resolve(realPath(dirname(path)), readlinkSync(path))) ?? path]);
