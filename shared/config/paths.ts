import type { Path } from './data';
import { settingFinder } from './meant-keys';

export const PLUGIN_NAME = 'toolboard';
/** The key of the plugin's limits that hold on every column. */
export const ALL_COLUMNS = 'all';

const PLUGIN_ENTRY = ['plugins', 'entries', PLUGIN_NAME];
export const PLUGIN_SETTINGS: Path = [...PLUGIN_ENTRY, 'settings'];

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
  deniedTools: [...PLUGIN_SETTINGS, 'disabled_tools'],
  deniedToolsets: [...PLUGIN_SETTINGS, 'disabled_toolsets'],
  keptTools: [...PLUGIN_SETTINGS, 'kept_tools'],
  allowedTools: [...PLUGIN_SETTINGS, 'allowed_tools'],
  allowedToolsets: [...PLUGIN_SETTINGS, 'allowed_toolsets'],
  allowedCommands: [...PLUGIN_SETTINGS, 'allowed_commands'],
  folders: [...PLUGIN_SETTINGS, 'folders'],
  needsApproval: [...PLUGIN_SETTINGS, 'needs_approval'],
  people: [...PLUGIN_SETTINGS, 'people'],
  owners: [...PLUGIN_SETTINGS, 'owners'],
} as const satisfies Record<string, Path>;

/** The keys that the plugin reads under its `settings`. */
export const SETTING_NAMES: readonly string[] = Object.values<Path>(PATHS).flatMap((path) =>
  path.length === PLUGIN_SETTINGS.length + 1 ? path.slice(-1) : [],
);

/** The plugin's setting that a path leads into, even by way of misspelt or missing keys. */
export const settingMeantAt = settingFinder(PLUGIN_SETTINGS, PLUGIN_NAME, SETTING_NAMES);

/** The settings that have an entry for each platform key, and that together decide its list. */
export const LIST_SETTINGS: readonly Path[] = [PATHS.lists, PATHS.knownBuiltin, PATHS.knownPlugin];
export const listPath = (key: string): Path => [...PATHS.lists, key];
export const ownersPath = (platform: string): Path => [...PATHS.owners, platform];
export const listSettingsOf = (key: string): Path[] => LIST_SETTINGS.map((path) => [...path, key]);

/** Stands for any one key in a pattern. */
const ANY_KEY = '*';

export const SERVER_TOOLS: Path = [...PATHS.servers, ANY_KEY, 'tools'];
export const SERVER_TRUST: Path = [...PATHS.servers, ANY_KEY, 'trust'];

const under = (parents: readonly Path[], keys: readonly string[]): Path[] =>
  parents.flatMap((parent) => keys.map((key) => [...parent, key]));

const LIST_KEYS = ['toolsets', 'enabled_toolsets', 'disabled_toolsets', 'enabled_tools', 'disabled_tools'];
const SECTIONS = [[], ['tools'], ['agent'], ['gateway']];
const PLATFORM_BLOCKS = [
  ['platforms', ANY_KEY],
  ['gateway', 'platforms', ANY_KEY],
  ...under([[]], ['cli', 'telegram', 'discord', 'slack', 'whatsapp', 'matrix', 'mattermost', 'cron']),
];

/**
 * Keys that users write and Hermes never reads. A finding's fix may move or remove them, and diffs show their values,
 * so none of them may be a place for secrets. Findings report more dead keys than these.
 */
const DEAD_KEYS: readonly Path[] = [
  ...under([...SECTIONS, ...PLATFORM_BLOCKS], LIST_KEYS),
  ...under([PLUGIN_ENTRY], [...LIST_KEYS, 'tools', 'allowed_tools', 'allowed_toolsets']),
  ...under(SECTIONS, ['platform_toolsets', 'allowed_tools']),
  ...under([[]], ['platform_toolset', 'platform_tools', ...SETTING_NAMES]),
  ...under([['agent']], ['disabled_toolset', 'disable_toolsets']),
  ...under([['tools']], ['enabled', 'disabled', 'disabled_functions']),
  ...under(under([[], ['tools']], ['terminal', 'browser', 'web']), ['enabled']),
  ...under(
    [[...PATHS.servers, ANY_KEY]],
    [
      'disabled',
      'enable',
      'include',
      'exclude',
      ...['allowed', 'enabled', 'disabled', 'include', 'exclude'].flatMap((word) => [`${word}_tools`, `${word}Tools`]),
    ],
  ),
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
  SERVER_TOOLS,
  SERVER_TRUST,
  PATHS.enabledPlugins,
  PATHS.disabledPlugins,
  // The rest of the plugin's entry is Hermes' own, such as `allow_tool_override`.
  PLUGIN_SETTINGS,
  ...DEAD_KEYS,
];

export const startsWith = (path: Path, pattern: Path): boolean =>
  pattern.length <= path.length && pattern.every((key, at) => key === ANY_KEY || key === path[at]);

/** The plugin's settings count wherever a slip has put them, so that a fix can move them back. */
export const isToolSetting = (path: Path): boolean =>
  TOOL_SETTINGS.some((pattern) => startsWith(path, pattern)) || settingMeantAt(path) !== undefined;
