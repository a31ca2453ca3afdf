import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import table from '../../hermes-plugin/runtime/names.json';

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

/**
 * Toolsets that later releases turn into plugins, which switch themselves on. Toolboard names them in
 * `known_plugin_toolsets` beforehand, so that an update does not add them to a saved list.
 */
export const LEAVING_THE_CORE: readonly string[] = ['homeassistant', 'yuanbao', 'camofox'];

export const HOST_PYTHON_TOOL = 'browser_exec';
export const SHELL_TOOL = 'terminal';

/** Each tool that the plugin withholds when another is, with that other tool: `browser_exec` needs `terminal`. */
export const TOOL_NEEDS: readonly (readonly [tool: string, needed: string])[] = Object.entries(table.needs);

export const ORCHESTRATOR_TOOLS: readonly string[] = ['kanban_list', 'kanban_unblock'];
/** What a delegated child never gets. */
export const CHILD_BLOCKED_TOOLSETS: readonly string[] = ['delegation', 'clarify', 'memory', 'cronjob', KANBAN];

/** Old tool names and what later releases call them. A denial holds under either. The plugin reads the same table. */
export const RENAMED_TOOLS: Readonly<Record<string, string>> = table.renamed;
/** The rows that the plugin knows without asking Hermes, with their tools in any release. */
export const ROWS_KNOWN_TO_PLUGIN: Readonly<Record<string, readonly string[]>> = table.rows;

const RENAMES = Object.entries(RENAMED_TOOLS);

/** A long MCP name as later releases cut it. Any other name stays. */
export function shortened(tool: string): string {
  const { limit, kept, digest } = table.longMcpNames;
  if (tool.length <= limit || !tool.startsWith('mcp__')) return tool;
  return `${tool.slice(0, kept)}_${bytesToHex(sha256(tool)).slice(0, digest)}`;
}

export function spellingsOf(tool: string): string[] {
  const renames = RENAMES.filter((pair) => pair.includes(tool));
  return [tool, ...renames.map(([old, current]) => (tool === old ? current : old))];
}

export const serverToolset = (server: string): string => `mcp-${server}`;

const sanitised = (name: string): string => name.replaceAll(/[^A-Za-z0-9_]/gu, '_');
export const serverToolName = (server: string, tool: string): string => `mcp__${sanitised(server)}__${sanitised(tool)}`;

/** Toolsets that earlier releases had and wrote into configs. */
export const RETIRED_NAMES: readonly string[] = ['messaging', 'send_message', 'moa', 'rl', 'honcho'];
