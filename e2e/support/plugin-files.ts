import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT, type Home } from './sandbox';

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .toSorted();

export const installedPluginFiles = (home: Home) => filesIn(join(home.path, 'plugins', 'toolboard'));

/** What every package must install. The installer adds the file that hides the board from git. */
export const pluginFiles = () =>
  [...filesIn(join(CHECKOUT, 'hermes-plugin')), join('board', '.gitignore')]
    .filter((path) => !/^\.|__pycache__/.test(path))
    .toSorted();
