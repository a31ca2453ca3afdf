import type { McpTool } from '../../../shared/board/host';
import { memo, memoByIdentity } from '../../../shared/resolve/memo';
import type { ServerFacts } from '../../../shared/servers/listings';
import { scrubber } from '../../../shared/servers/secrets';
import { toolsWithinLimit, usableTool } from '../../../shared/servers/tools';
import { asList, asRecord, asText, attempt, peekJson } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';

type CachedTools = Pick<ServerFacts, 'mcpTools' | 'mcpPastLimit'>;

const parsed = whileUnchanged((path: string) => parseMcpCache(peekJson(path)));

const scrubbed = memoByIdentity((cache: CachedTools) =>
  memo((secrets: string): CachedTools => {
    const scrub = scrubber(secrets.split('\0'));
    return { ...cache, mcpTools: cache.mcpTools.map(({ server, tools }) => ({ server, tools: scrub(tools) })) };
  }),
);

/** The very same answer for as long as the file and the secrets stay the same, which spares the board comparing it. */
export function readMcpCache(path: string, secrets: () => readonly string[]): CachedTools {
  const cache = parsed(path);
  return cache.mcpTools.length > 0 ? scrubbed(cache)(secrets().join('\0')) : cache;
}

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

function utilityTool(value: unknown): McpTool[] {
  const { name, description, parameters } = asRecord(asRecord(value).schema);
  return toTool(asText(name)?.split('__').at(-1), description, parameters).map((tool) => ({ ...tool, utility: true }));
}

function toTool(name: unknown, description: unknown, parameters: unknown): McpTool[] {
  // A schema nested too deeply to print has no size.
  const schemaBytes = attempt(() => Buffer.byteLength(JSON.stringify({ name, description, parameters })));
  return usableTool(name, description, schemaBytes);
}
