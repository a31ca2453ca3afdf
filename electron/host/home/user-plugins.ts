import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { PLUGIN_NAME } from '../../../shared/config/paths';
import type { FoundPlugin } from '../../../shared/host/user-plugins';
import { attempt, isFolder, peekNames, peekText } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';
import { toolsetMentionsIn, toolsetsOf } from './toolset-names';

const MANIFESTS = ['plugin.yaml', 'plugin.yml', 'plugin.json'];
const NOT_CODE = /^(\.|(__pycache__|node_modules|venv|tests)$)/;
const CODE = /(\.py|\.ya?ml|^plugin\.json|^mcp\.json)$/;
const PLATFORM = /register_platform\(\s*(?:name\s*=\s*)?["']([\w-]{1,64})["']\s*[,)]/gu;
const MAX_DEPTH = 3;
const MAX_FILE_BYTES = 2 ** 19;

const namesIn = (folder: string): string[] => peekNames(folder).filter((name) => !NOT_CODE.test(name));

const codeIn = (folder: string, depth = MAX_DEPTH): string[] =>
  namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    if (CODE.test(name)) return path;
    return depth > 0 && isFolder(path) ? codeIn(path, depth - 1) : [];
  });

/** The sums of the files' sizes and times, which change whenever a file does. */
function stampOf(paths: readonly string[]): string {
  const stats = paths.flatMap((path) => attempt(() => statSync(path, { bigint: true })) ?? []);
  const [bytes, times] = (['size', 'mtimeNs'] as const).map((key) => stats.reduce((sum, each) => sum + each[key], 0n));
  return `${bytes}.${times}`;
}

const mentionsIn = whileUnchanged((path: string) => toolsetMentionsIn(peekText(path, MAX_FILE_BYTES) ?? ''));

const platformsIn = whileUnchanged((path: string) =>
  Array.from(peekText(path, MAX_FILE_BYTES)?.matchAll(PLATFORM) ?? [], ([, name = '']) => name),
);

function pluginAt(plugins: string, folder: string): FoundPlugin | undefined {
  const manifest = MANIFESTS.map((name) => join(plugins, folder, name)).find((path) => existsSync(path));
  if (!manifest) return undefined;
  const code = codeIn(join(plugins, folder));
  const python = code.filter((path) => path.endsWith('.py'));
  const platforms = python.flatMap((path) => platformsIn(path));
  return {
    folder,
    manifest: manifest.endsWith('.json') ? '' : (peekText(manifest, MAX_FILE_BYTES) ?? ''),
    ...toolsetsOf(python.map((path) => mentionsIn(path))),
    ...(platforms.length > 0 && { platforms }),
    stamp: stampOf(code),
  };
}

export function readUserPlugins(home: string): FoundPlugin[] {
  const plugins = join(home, 'plugins');
  const inCategory = (category: string): FoundPlugin[] =>
    namesIn(join(plugins, category)).flatMap((name) => pluginAt(plugins, `${category}/${name}`) ?? []);
  return namesIn(plugins)
    .filter((name) => name !== PLUGIN_NAME)
    .flatMap((name) => pluginAt(plugins, name) ?? inCategory(name));
}
