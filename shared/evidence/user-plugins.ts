import { getIn, isList, isMapping, EMPTY, type Mapping } from '../config/data';
import { memoByIdentity } from '../memo';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { namesAt } from '../config/settings';
import { parseConfig } from '../config/yaml/parse';
import type { HomeFacts } from '../host/host';
import type { FoundPlugin } from '../host/user-plugins';

/** A plugin of the user's, as its files describe it. */
export interface UserPlugin extends Pick<FoundPlugin, 'toolsets' | 'hasComputedToolset' | 'platforms' | 'stamp'> {
  readonly name: string;
  /** What `hermes plugins enable` takes. */
  readonly key: string;
  /** A memory or model provider, which its own setting chooses. */
  readonly isProvider: boolean;
  /** The tools that its manifest promises, which need not be all of them. */
  readonly tools: readonly string[];
  /** The environment variables that its manifest requires. */
  readonly variables: readonly string[];
}

function namesUnder(manifest: Mapping, key: string): string[] {
  const items = manifest.get(key);
  return (isList(items) ? items : [])
    .map((item) => (isMapping(item) ? item.get('name') : item))
    .filter((name) => typeof name === 'string');
}

function described({ folder, manifest, ...code }: FoundPlugin): UserPlugin {
  const parsed = parseConfig(manifest, 'pyyaml');
  const fields = parsed.kind === 'parsed' ? parsed.document.data : EMPTY;
  const [written, kind] = [getIn(fields, ['name']), getIn(fields, ['kind'])];
  const name = typeof written === 'string' && written ? written : folder.slice(folder.indexOf('/') + 1);
  return {
    name,
    key: folder.includes('/') ? folder : name,
    isProvider: kind === 'exclusive' || kind === 'model-provider',
    tools: namesUnder(fields, 'provides_tools'),
    variables: namesUnder(fields, 'requires_env'),
    ...code,
    ...(kind === 'platform' && !code.platforms && { platforms: [name.replace(/[-_]platform$/u, '')] }),
  };
}

export const installedPlugins = memoByIdentity(({ userPlugins }: HomeFacts): UserPlugin[] =>
  (userPlugins ?? []).map(described).filter(({ name }) => name !== PLUGIN_NAME),
);

export const isNamedIn = (names: readonly string[], { name, key }: UserPlugin): boolean =>
  names.includes(name) || names.includes(key);

/**
 * An enabled name without a folder in the home may be a plugin that is installed as a Python package, so it counts.
 * The exception is a name with a category, such as `web/brave`: that is one of Hermes' own backends.
 */
export function enabledPlugins(facts: HomeFacts, data: Mapping): UserPlugin[] {
  const [enabled, disabled] = [namesAt(data, PATHS.enabledPlugins), namesAt(data, PATHS.disabledPlugins)];
  const installed = installedPlugins(facts);
  const elsewhere = [...new Set(enabled)]
    .filter((name) => name && name !== PLUGIN_NAME && !name.includes('/'))
    .filter((name) => !installed.some((plugin) => isNamedIn([name], plugin)))
    .map((folder) => described({ folder, manifest: '', toolsets: [], stamp: '' }));
  return [...installed, ...elsewhere].filter(
    (plugin) => isNamedIn(enabled, plugin) && !isNamedIn(disabled, plugin) && !plugin.isProvider,
  );
}
