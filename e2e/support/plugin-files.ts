import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, type Home } from './sandbox';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .toSorted();

export const installedPluginFiles = (home: Home) => filesIn(join(home.path, 'plugins', 'toolboard'));

/** What every package must install. */
export const pluginFiles = () =>
  filesIn(join(CHECKOUT, 'hermes-plugin')).filter((path) => !/^\.|__pycache__/.test(path));
