import type { HomeFacts, McpTool } from '../../shared/board/host';
import { MAX_MCP_TOOLS } from '../../shared/config/limits';
import { asList, asRecord, asText, attempt } from './peek';

/**
 * The tools that each server had at its last connection, less those that its filters removed then. An entry is kept
 * when its fingerprint no longer fits the config: switching one tool changes that, and the list is still the best known.
 * A server that would pass the limit is left out whole, so that it shows as not listed rather than as shorter.
 */
export function parseMcpCache(cache: unknown): HomeFacts['mcpTools'] {
  let room = MAX_MCP_TOOLS;
  return Object.entries(asRecord(cache)).flatMap(([server, value]) => {
    const entry = asRecord(value);
    const [own, utilities] = [asList(entry.tools), asList(entry.utility_tools)];
    if (!Array.isArray(entry.tools) || own.length + utilities.length > room) return [];
    const tools = [...own.flatMap(ownTool), ...utilities.flatMap(utilityTool)];
    room -= tools.length;
    return { server, tools };
  });
}

function ownTool(value: unknown): McpTool[] {
  const { name, description, inputSchema } = asRecord(value);
  return toTool(name, description, inputSchema);
}

function utilityTool(value: unknown): McpTool[] {
  const { name, description, parameters } = asRecord(asRecord(value).schema);
  return toTool(asText(name)?.split('__').at(-1), description, parameters).map((tool) => ({ ...tool, utility: true }));
}

function toTool(name: unknown, description: unknown, parameters: unknown): McpTool[] {
  if (typeof name !== 'string' || name === '') return [];
  // A schema nested too deeply to print has no size.
  const schemaBytes = attempt(() => Buffer.byteLength(JSON.stringify({ name, description, parameters })));
  return [{ name, description: asText(description), schemaBytes }];
}
