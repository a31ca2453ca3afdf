import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { FoundHome } from '../../../shared/host/home-facts';
import type { PluginFiles } from '../../../shared/host/host';
import { asRecord, isFolder, peekBytes, peekJson, peekNames, peekText, realPath } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';
import type { Location } from '../locate';
import { isWhole } from './checksum';

export const LONE_PLUGIN_FOLDER = '<Hermes home>/plugins/toolboard';
export const CODE_FOLDER_MODE = 0o755;
/** Each file of the start-up hook, and the file in the plugin's `runtime` folder that it is a copy of. */
const HOOK_FILES = { 'handler.py': 'startup_hook.py', 'HOOK.yaml': 'startup_hook.json' };
const NOT_SHIPPED = /^(\.|__pycache__$|node_modules$)|\.pyc$/;
/** The side panel and its board are built, so no clone has them. */
const PANEL = join('desktop', 'plugin.js');
export const BOARD_FOLDER = 'board';
/** The relay runs the board only while its files match this list. */
const BOARD_CHECKSUMS = join(BOARD_FOLDER, 'files.sha256');
const OUR_MANIFEST = /^name:[ \t]*(["']?)toolboard\1[ \t]*(#.*)?$/m;
const VERSION = /^version: (\d[\d.]*)/m;

const manifestOf = (folder: string): string => peekText(join(folder, 'plugin.yaml')) ?? '';

export const pluginFolder = (home: string): string => join(home, 'plugins', 'toolboard');

export const hookFolder = (home: string): string => join(home, 'hooks', 'toolboard');

/** The names and texts of the start-up hook's files, as the plugin in this folder has them. */
export const hookFiles = (folder: string): (readonly [name: string, text: string])[] =>
  Object.entries(HOOK_FILES).flatMap(([name, source]) => {
    const text = peekText(join(folder, 'runtime', source));
    return text === undefined ? [] : [[name, text] as const];
  });

/** Whether a folder holds Toolboard's plugin. If `plugin.yaml` is damaged, the panel's manifest still tells. */
export const isOurPlugin = (folder: string): boolean =>
  OUR_MANIFEST.test(manifestOf(folder)) ||
  asRecord(peekJson(join(folder, 'dashboard', 'manifest.json'))).name === 'toolboard';

/** Whether Hermes would find our plugin there. */
export const isLoadable = (folder: string): boolean => isOurPlugin(folder) && existsSync(join(folder, '__init__.py'));

/**
 * The relative paths of the files to install. The source may lie in an asar archive, which cannot be read recursively
 * in one call.
 */
export const shippedFiles = (source: string, folder = ''): string[] =>
  peekNames(join(source, folder))
    .filter((name) => !NOT_SHIPPED.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(join(source, path)) ? shippedFiles(source, path) : path));

export function readPluginFiles({ home }: Location, source: string): FoundHome['plugin'] {
  if (!home) return { state: 'missing', folder: LONE_PLUGIN_FOLDER };
  const folder = pluginFolder(home);
  const lacksHook = hookFiles(folder).some(([name, text]) => peekText(join(hookFolder(home), name)) !== text);
  return { state: stateOf(folder, source), version: VERSION.exec(manifestOf(folder))?.[1], folder, lacksHook };
}

const withUnixLines = (bytes: Buffer) => bytes.toString('latin1').replaceAll('\r\n', '\n');

const isCopy = whileUnchanged((original: string, copy: string) => {
  const [shipped, found] = [original, copy].map((path) => peekBytes(path));
  if (!shipped || !found) return false;
  // Hermes' installer clones, and git on Windows changes the line endings.
  return shipped.equals(found) || withUnixLines(shipped) === withUnixLines(found);
});

function stateOf(folder: string, source: string): PluginFiles['state'] {
  if (!isOurPlugin(folder)) return 'missing';
  // The side panel's board has no other copy to compare its own plugin with.
  if (realPath(folder) === realPath(source)) return isWhole(folder) ? 'current' : 'damaged';
  const differing = shippedFiles(source).filter((path) => !isCopy(join(source, path), join(folder, path)));
  if (differing.length === 0) return 'current';

  const isThere = (path: string) => existsSync(join(folder, path));
  const isAnotherBoard = differing.includes(BOARD_CHECKSUMS) && isThere(BOARD_CHECKSUMS);
  const onlyBreaksPanel = (path: string) =>
    path.startsWith(BOARD_FOLDER + sep) ? !isAnotherBoard : path === PANEL && !isThere(PANEL);
  if (differing.every(onlyBreaksPanel)) return 'no-panel';
  return isWhole(folder) ? 'outdated' : 'damaged';
}
