import type { ServerFacts } from '../../../shared/home/listings';
import type { McpTool, ToolDescription } from '../../../shared/host/host';
import { isUsableName, toolsWithinLimit } from '../../../shared/host/server-tools';
import { asList, asRecord, asText, attempt, peekJson } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';

type CachedTools = Pick<ServerFacts, 'mcpTools' | 'mcpPastLimit'>;

/** The very same answer for as long as the file stays the same, which spares the board comparing it. */
export const readMcpCache = whileUnchanged((path: string) => parseMcpCache(peekJson(path)));

export const readCachedDescriptions = (path: string, server: string): ToolDescription[] =>
  asList(asRecord(asRecord(peekJson(path))[server]).tools).flatMap(describedTool);

/**
 * The tools that each server had at its last connection, less those that its filters removed then. An entry is kept
 * when its fingerprint no longer fits the config: switching one tool changes that, and the list is still the best known.
 */
function parseMcpCache(cache: unknown): CachedTools {
  const entries = Object.entries(asRecord(cache)).flatMap(([server, value]) => {
    const { tools: own, utility_tools } = asRecord(value);
    const utilities = asList(utility_tools);
    return Array.isArray(own) ? { server, own, utilities, tools: own.concat(utilities) } : [];
  });
  const { mcpTools, mcpPastLimit } = toolsWithinLimit(entries);
  return {
    mcpTools: mcpTools.map(({ server, own, utilities }) => ({
      server,
      tools: [...own.flatMap(ownTool), ...utilities.flatMap(utilityTool)],
    })),
    ...(mcpPastLimit.length > 0 && { mcpPastLimit }),
  };
}

/** A tool as MCP describes it. */
export function ownTool(value: unknown): McpTool[] {
  const { name, description, inputSchema } = asRecord(value);
  return toTool(name, description, inputSchema);
}

export function describedTool(value: unknown): ToolDescription[] {
  const { name, description } = asRecord(value);
  return isUsableName(name) && typeof description === 'string' ? [{ name, description }] : [];
}

function utilityTool(value: unknown): McpTool[] {
  const { name, description, parameters } = asRecord(asRecord(value).schema);
  return toTool(asText(name)?.split('__').at(-1), description, parameters).map((tool) => ({ ...tool, utility: true }));
}

function toTool(name: unknown, description: unknown, parameters: unknown): McpTool[] {
  // A schema nested too deeply to print has no size.
  const schemaBytes = attempt(() => Buffer.byteLength(JSON.stringify({ name, description, parameters })));
  return isUsableName(name) ? [{ name, schemaBytes }] : [];
}
