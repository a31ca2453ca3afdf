import { utf8ToBytes } from '@noble/hashes/utils';
import * as z from 'zod/mini';
import { MAX_MCP_TOOLS } from '../config/maximums';
import { memoByIdentity } from '../memo';
import type { McpTool, ToolDescription } from './host';
import { entriesOf, listOf, maybe } from './lenient';

const MAX_NAME_LENGTH = 256;

export interface ServerTools {
  readonly server: string;
  readonly tools: readonly McpTool[];
}

/** Neither empty nor overlong. Any other name stays as it is, since filters must spell it so. */
export const toolName = z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH));

/** A tool as Toolboard's own files keep it. */
export const storedTool = z.object({
  name: toolName,
  schemaBytes: z.optional(z.number().check(z.gte(0))),
  utility: z.optional(z.boolean()),
  readOnly: z.optional(z.boolean()),
});

/** A server that would pass the limit is left out whole, so that it shows as not listed rather than as shorter. */
export function toolsWithinLimit<Entry extends { readonly server: string; readonly tools: readonly unknown[] }>(
  entries: readonly Entry[],
): { mcpTools: Entry[]; mcpPastLimit: string[] } {
  const [mcpTools, mcpPastLimit]: [Entry[], string[]] = [[], []];
  let room = MAX_MCP_TOOLS;
  for (const entry of entries) {
    if (entry.tools.length > room) {
      mcpPastLimit.push(entry.server);
    } else {
      room -= entry.tools.length;
      mcpTools.push(entry);
    }
  }
  return { mcpTools, mcpPastLimit };
}

const json = z.optional(z.unknown());
const annotations = maybe(z.object({ readOnlyHint: z.literal(true) }));
const ownTools = listOf(z.object({ name: toolName, description: json, inputSchema: json, annotations }));
const utilityName = z.pipe(
  z.string(),
  z.pipe(
    z.transform((name: string) => name.split('__').at(-1) ?? ''),
    toolName,
  ),
);
const utilities = listOf(z.object({ schema: z.object({ name: utilityName, description: json, parameters: json }) }));
const cache = entriesOf(z.object({ tools: z.array(z.unknown()), utility_tools: z.catch(z.array(z.unknown()), []) }));
const described = maybe(z.object({ tools: listOf(z.object({ name: toolName, description: z.string() })) }));

/** Keeps only the size of a tool's description and parameters, which may hold a secret. */
function measured(name: string, description: unknown, parameters: unknown): McpTool {
  try {
    return { name, schemaBytes: utf8ToBytes(JSON.stringify({ name, description, parameters })).length };
  } catch {
    // The parameters are nested too deeply to print.
    return { name };
  }
}

/** From a server's own list of its tools. */
export const toolsIn = (listed: unknown): McpTool[] =>
  ownTools.parse(listed).map((tool) => ({
    ...measured(tool.name, tool.description, tool.inputSchema),
    readOnly: tool.annotations !== undefined,
  }));

export const descriptionsIn = (server: unknown): ToolDescription[] => described.parse(server)?.tools ?? [];

/**
 * The tools that each server had at its last connection, less those that its filters removed then. An entry is kept
 * when its fingerprint no longer fits the config: switching one tool changes that, and the list is still the best
 * known.
 */
export const cachedTools = memoByIdentity((file: object) => {
  const { mcpTools, mcpPastLimit } = toolsWithinLimit(
    cache.parse(file).map(([server, entry]) => ({ server, entry, tools: [...entry.tools, ...entry.utility_tools] })),
  );
  const toolsOf = ({ tools, utility_tools }: (typeof mcpTools)[number]['entry']) => [
    ...toolsIn(tools),
    ...utilities.parse(utility_tools).map(({ schema: { name, description, parameters } }) => ({
      ...measured(name, description, parameters),
      utility: true,
    })),
  ];
  return {
    mcpTools: mcpTools.map(({ server, entry }): ServerTools => ({ server, tools: toolsOf(entry) })),
    ...(mcpPastLimit.length > 0 && { mcpPastLimit }),
  };
});
