import { readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { watch } from 'chokidar';
import type { Location } from './locate';
import { attempt, realPath } from './peek';
import { loadedFolder, pluginFolder } from './plugin-files';
import { RECORDS } from './read-home';

/** Editors and installers change several files in a row. */
const QUIET_MS = 75;

/** Calls `onChange` soon after any file that the board reads has changed. Resolves, once watching, to a way to stop. */
export async function watchHome(location: Location, onChange: () => void): Promise<() => Promise<void>> {
  const paths = new Set(withLinkTargets(watchedPaths(location)));
  const watcher = watch([...paths], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    // The recursive backend would wake for every write to sessions/ and the logs.
    backend: 'native',
    ignored: (path) => basename(path) === '__pycache__',
  });
  let timer: NodeJS.Timeout | undefined;
  watcher.on('all', () => {
    for (const path of withLinkTargets([...paths])) {
      if (!paths.has(path)) watcher.add(path);
      paths.add(path);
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
  const own = ['.env', 'auth.json', '.managed', ...Object.values(RECORDS)].map((name) => join(home, name));
  // A profile falls back on the default profile's logins, and may be served by its gateway.
  const inherited = ['auth.json', RECORDS.gateway].map((name) => join(root, name));
  return [configPath, ...own, ...inherited, pluginFolder(home), loadedFolder(home)];
}

/** Through a link alone, a target that is deleted and comes back would go unnoticed. */
const withLinkTargets = (paths: readonly string[]) =>
  paths.flatMap((path) => [path, attempt(() => resolve(realPath(dirname(path)), readlinkSync(path))) ?? path]);
