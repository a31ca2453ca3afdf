import type { Path } from './data';

export const PLUGIN_NAME = 'toolboard';
/** The key of the plugin's denials that hold on every surface. */
export const ALL_SURFACES = 'all';

const PLUGIN_ENTRY = ['plugins', 'entries', PLUGIN_NAME];

export const PATHS = {
  topLevelToolsets: ['toolsets'],
  lists: ['platform_toolsets'],
  customToolsets: ['custom_toolsets'],
  knownBuiltin: ['known_builtin_toolsets'],
  knownPlugin: ['known_plugin_toolsets'],
  disabled: ['agent', 'disabled_toolsets'],
  servers: ['mcp_servers'],
  enabledPlugins: ['plugins', 'enabled'],
  disabledPlugins: ['plugins', 'disabled'],
  pluginEntry: PLUGIN_ENTRY,
  deniedTools: [...PLUGIN_ENTRY, 'settings', 'disabled_tools'],
  deniedToolsets: [...PLUGIN_ENTRY, 'settings', 'disabled_toolsets'],
} as const satisfies Record<string, Path>;

/** Stands for any one key in a pattern. */
export const ANY_KEY = '*';

/** Keys that users write and Hermes never reads. A finding's fix may move or remove them. */
export const DEAD_KEYS: readonly Path[] = [
  ...[[], ['tools'], ['agent'], ['gateway'], ['platforms', ANY_KEY], ['gateway', 'platforms', ANY_KEY]].flatMap(
    (parent) =>
      ['toolsets', 'enabled_toolsets', 'disabled_toolsets', 'enabled_tools', 'disabled_tools', 'platform_toolsets'].map(
        (key) => [...parent, key],
      ),
  ),
  ...['enabled', 'disabled', 'disabled_functions'].map((key) => ['tools', key]),
  ...['disabled', 'include', 'exclude'].map((key) => [...PATHS.servers, ANY_KEY, key]),
];

/** All that Toolboard may show or write. Under the two plugin lists it writes its own name only. */
export const TOOL_SETTINGS: readonly Path[] = [
  PATHS.topLevelToolsets,
  PATHS.lists,
  PATHS.customToolsets,
  PATHS.knownBuiltin,
  PATHS.knownPlugin,
  PATHS.disabled,
  [...PATHS.servers, ANY_KEY, 'enabled'],
  [...PATHS.servers, ANY_KEY, 'tools'],
  PATHS.enabledPlugins,
  PATHS.disabledPlugins,
  PATHS.pluginEntry,
  ...DEAD_KEYS,
];

export const startsWith = (path: Path, pattern: Path): boolean =>
  pattern.length <= path.length && pattern.every((key, at) => key === ANY_KEY || key === path[at]);

export const isToolSetting = (path: Path): boolean => TOOL_SETTINGS.some((pattern) => startsWith(path, pattern));
