import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PluginFiles } from '../../../shared/board/host';
import { asRecord, isFolder, peekBytes, peekJson, peekNames, peekText } from '../disk/peek';
import { isRunning } from '../disk/processes';
import { whileUnchanged } from '../disk/unchanged';
import type { Location } from '../locate';

export const LONE_PLUGIN_FOLDER = '<Hermes home>/plugins/toolboard';
const NOT_SHIPPED = /^(\.|tests$|ask$|__pycache__$|node_modules$)|\.pyc$/;
const OUR_MANIFEST = /^name:[ \t]*(["']?)toolboard\1[ \t]*(#.*)?$/m;

export const pluginFolder = (home: string): string => join(home, 'plugins', 'toolboard');

/** Where the plugin records each Hermes process that started with it. */
export const loadedFolder = (home: string): string => join(home, 'toolboard', 'loaded');

export const isOurPlugin = (folder: string): boolean => OUR_MANIFEST.test(peekText(join(folder, 'plugin.yaml')) ?? '');

/** Whether Hermes would find our plugin there. */
export const isLoadable = (folder: string): boolean => isOurPlugin(folder) && existsSync(join(folder, '__init__.py'));

/** Relative paths. The source may lie in an asar archive, which supports only the plainest calls. */
export const shippedFiles = (source: string, folder = ''): string[] =>
  peekNames(join(source, folder))
    .filter((name) => !NOT_SHIPPED.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(join(source, path)) ? shippedFiles(source, path) : path));

export function readPluginFiles({ home }: Location, source: string): PluginFiles {
  if (!home) return { state: 'missing', loaded: false, folder: LONE_PLUGIN_FOLDER };
  const folder = pluginFolder(home);
  return { state: stateOf(folder, source), loaded: isLoaded(home), folder };
}

const isCopy = whileUnchanged((original: string, copy: string) => {
  const shipped = peekBytes(original);
  return shipped && peekBytes(copy, shipped.length)?.equals(shipped);
});

function stateOf(folder: string, source: string): PluginFiles['state'] {
  if (!isLoadable(folder)) return 'missing';
  const isCurrent = shippedFiles(source).every((path) => isCopy(join(source, path), join(folder, path)));
  return isCurrent ? 'current' : 'outdated';
}

function isLoaded(home: string): boolean {
  const folder = loadedFolder(home);
  return peekNames(folder).some((name) => {
    const record = asRecord(peekJson(join(folder, name)));
    return record.format === 1 && isRunning(record.pid, record.start_time);
  });
}
