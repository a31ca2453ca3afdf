import { dirname, join, sep } from 'node:path';
import { watch } from 'chokidar';
import type { Location } from './locate';
import { realPath } from './peek';
import { pluginFolder } from './plugin-files';
import { nearestExisting } from './read-config';
import { RECORDS } from './read-home';

export async function watchHome(location: Location, onChange: () => void): Promise<() => Promise<void>> {
  const { home, configPath } = location;
  const files = [
    configPath,
    realPath(configPath),
    ...(home ? ['.env', 'auth.json', ...Object.values(RECORDS)].map((name) => join(home, name)) : []),
  ];
  const folders = home ? [pluginFolder(home), join(home, 'toolboard', 'loaded')] : [];
  const isWanted = (path: string) =>
    [...files, ...folders].some((one) => (one + sep).startsWith(path + sep)) ||
    folders.some((one) => path.startsWith(one + sep));
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([nearestExisting(dirname(configPath)), dirname(realPath(configPath))], {
    ignoreInitial: true,
    ignored: (path) => !isWanted(path),
  });
  watcher
    .on('error', () => undefined)
    .on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(onChange, 100);
    });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return async () => {
    await watcher.close();
    clearTimeout(timer);
  };
}
