/** The names that Hermes' code treats specially, whatever its catalog holds. */

export const WILDCARDS: readonly string[] = ['all', '*'];
export const NO_MCP = 'no_mcp';
export const KANBAN = 'kanban';
export const CONTEXT_ENGINE = 'context_engine';
export const BUNDLE_PREFIX = 'hermes-';

/** Toolsets that a credential switches on, with that capability's id. */
export const BY_CREDENTIAL = {
  homeAssistant: { toolset: 'homeassistant', capability: 'homeassistant' },
  xai: { toolset: 'x_search', capability: 'xai' },
} as const;

/** Toolsets that become plugins, and then switch themselves on. Guards name them before any such plugin exists. */
export const LEAVING_THE_CORE: readonly string[] = ['homeassistant', 'yuanbao'];

/** Runs Python on the host, so it is only ever given together with the shell. */
export const HOST_PYTHON_TOOL = 'browser_exec';
export const SHELL_TOOL = 'terminal';

export const ORCHESTRATOR_TOOLS: readonly string[] = ['kanban_list', 'kanban_unblock'];
/** What a delegated child never gets. */
export const CHILD_BLOCKED_TOOLSETS: readonly string[] = ['delegation', 'clarify', 'memory', 'cronjob', KANBAN];

/** Old tool names and what later releases call them. A denial holds under either. */
export const RENAMED_TOOLS: Readonly<Record<string, string>> = {
  process: 'process_manage',
  todo: 'todo_list',
  cronjob: 'cronjob_manage',
  tour: 'gui_tour',
  tip: 'show_tip',
  project_create: 'desktop_project',
  project_list: 'desktop_project',
  project_switch: 'desktop_project',
  open_preview: 'desktop_preview',
  read_preview: 'desktop_preview',
  close_preview: 'desktop_preview',
};

const RENAMES = Object.entries(RENAMED_TOOLS);

export function spellingsOf(tool: string): string[] {
  const renames = RENAMES.filter((pair) => pair.includes(tool));
  return [tool, ...renames.map(([old, current]) => (tool === old ? current : old))];
}

export const serverToolset = (server: string): string => `mcp-${server}`;

const sanitised = (name: string): string => name.replaceAll(/[^A-Za-z0-9_]/gu, '_');
export const serverToolName = (server: string, tool: string): string => `mcp__${sanitised(server)}__${sanitised(tool)}`;

/** Earlier releases had these, and wrote them into configs. */
export const RETIRED_NAMES: readonly string[] = ['messaging', 'send_message', 'moa', 'rl', 'honcho'];
