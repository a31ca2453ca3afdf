import type { Sizes } from './catalog';
import { RENAMED_TOOLS } from './names';
import { words, type Outline } from './outline';

/**
 * What each release changed in the one before. After 0.20.4 this is read from Hermes' source, and sizes are estimates.
 */
type Change = (before: Outline) => Outline;

/** For a new tool, whose schema has not been measured. */
const UNMEASURED = 900;

const without = <Entry>(table: Readonly<Record<string, Entry>>, names: readonly string[]): Record<string, Entry> =>
  Object.fromEntries(Object.entries(table).filter(([name]) => !names.includes(name)));

const sized =
  (toolset: string, sizes: Sizes): Change =>
  (before) => ({ ...before, toolsets: { ...before.toolsets, [toolset]: { ...before.toolsets[toolset], ...sizes } } });

const added = (toolset: string, ...tools: string[]): Change =>
  sized(toolset, Object.fromEntries(tools.map((tool) => [tool, UNMEASURED])));

const removed =
  (toolset: string, isGone: (tool: string) => boolean): Change =>
  (before) => {
    const tools = before.toolsets[toolset] ?? {};
    return {
      ...before,
      toolsets: { ...before.toolsets, [toolset]: without(tools, Object.keys(tools).filter(isGone)) },
    };
  };

const retired =
  (name: string): Change =>
  (before) => {
    const others = (names: readonly string[]): string[] => names.filter((other) => other !== name);
    return {
      ...before,
      toolsets: without(before.toolsets, [name]),
      configurable: others(before.configurable),
      pluginToolsets: others(before.pluginToolsets),
      recentlyShipped: others(before.recentlyShipped),
      chats: others(before.chats),
    };
  };

const madePlugin =
  (name: string): Change =>
  (before) => ({
    ...retired(name)(before),
    separatePlugins: {
      ...before.separatePlugins,
      [name]: { tools: before.toolsets[name] ?? {}, platform: before.chats.includes(name) },
    },
  });

const renamed: Change = (before) => {
  const current = (tool: string): string => RENAMED_TOOLS[tool] ?? tool;
  const toolsets = Object.entries(before.toolsets).map(([name, sizes]) => {
    const merged: Record<string, number> = {};
    for (const [tool, bytes] of Object.entries(sizes)) merged[current(tool)] = (merged[current(tool)] ?? 0) + bytes;
    return [name, merged] as const;
  });
  const legacyNames = Object.entries(before.legacyNames).map(([name, tools]) => [name, tools.map(current)] as const);
  return { ...before, toolsets: Object.fromEntries(toolsets), legacyNames: Object.fromEntries(legacyNames) };
};

const extended =
  (list: 'configurable' | 'defaultOff' | 'deferredCoreTools', names: string): Change =>
  (before) => ({ ...before, [list]: [...(before[list] ?? []), ...words(names)] });

/** The tools that drive a page step by step live on only in the Camofox plugin. */
const leftToCamofox: Change = (before) => {
  const all = before.toolsets.browser ?? {};
  const kept = words('browser_exec browser_cdp browser_dialog');
  const tools = without(all, [...kept, ...Object.keys(all).filter((tool) => tool.startsWith('browser_vault'))]);
  return {
    ...removed('browser', (tool) => !kept.includes(tool))(before),
    separatePlugins: { ...before.separatePlugins, camofox: { tools, platform: false } },
  };
};

/** Each release's version, the lowest `_config_version` that its catalog fits best, and what it changed. */
export const HISTORY: readonly (readonly [string, number, readonly Change[]])[] = [
  [
    '0.20.4',
    38,
    [
      sized('a2a', { a2a_call: 692, a2a_discover: 399, a2a_history: 451, a2a_list: 165, a2a_orchestrate: 774 }),
      sized('clarify', { clarify: 4103 }),
      sized('computer_use', { computer_use: 10698 }),
      sized('todo', { todo: 1500 }),
      sized('desktop_ui', { focus_pane: 634, open_preview: 857, read_preview: 1048, close_preview: 665, tour: 2702 }),
      sized('desktop_ui', { annotate_preview: 1686, apply_layout: 736, drive_preview: 3812 }),
    ],
  ],
  ['0.20.6', 39, [retired('bfl')]],
  [
    '0.21.1',
    41,
    [
      renamed,
      added('desktop_ui', 'show_tip'),
      (before) => ({ ...before, browserSearches: false }),
      extended(
        'deferredCoreTools',
        'computer_use session_search image_generate todo_list process_manage cronjob_manage',
      ),
      extended('deferredCoreTools', 'drive_preview gui_tour desktop_preview annotate_preview show_tip setup_mcp'),
      extended(
        'deferredCoreTools',
        'desktop_project close_terminal apply_layout read_terminal read_window_below focus_pane',
      ),
    ],
  ],
  ['0.21.3', 44, [extended('configurable', 'kanban'), extended('defaultOff', 'kanban')]],
  ['0.21.4', 45, [added('connections', 'manage_connections'), extended('configurable', 'connections')]],
  [
    '0.22.0',
    50,
    [
      madePlugin('homeassistant'),
      (before) => ({ ...before, defaultOff: before.defaultOff.filter((name) => name !== 'homeassistant') }),
      added('browser', ...words('list unlock fill save_login enter_code').map((action) => `browser_vault_${action}`)),
      removed('desktop_ui', (tool) => tool === 'setup_mcp'),
      added('bot_room'),
      added('catalog', 'manage_catalog'),
      added('setup', 'setup_choose'),
      added('start_chat', 'start_chat'),
    ],
  ],
  [
    '0.22.6',
    52,
    [
      leftToCamofox,
      (before) => ({ ...before, legacyNames: without(before.legacyNames, ['browser_tools']) }),
      added('browser', 'browser_vault'),
      extended('deferredCoreTools', 'browser_vault'),
    ],
  ],
  [
    '0.23.0',
    53,
    [
      madePlugin('spotify'),
      madePlugin('yuanbao'),
      retired('setup'),
      retired('start_chat'),
      removed('desktop_ui', (tool) => tool === 'apply_layout'),
      added('desktop_ui', 'set_theme'),
      added('kanban', 'kanban_schedule'),
      added('onboarding', 'setup_beat'),
      extended('deferredCoreTools', 'manage_catalog set_theme'),
    ],
  ],
];
