import { MAX_MCP_TOOLS } from '../config/limits';
import type { McpTool } from './host';

const MAX_NAME_LENGTH = 256;

export interface ServerTools {
  readonly server: string;
  readonly tools: readonly McpTool[];
}

/** Neither empty nor overlong. Any other name stays as it is, since filters must spell it so. */
export const isUsableName = (name: unknown): name is string =>
  typeof name === 'string' && name !== '' && name.length <= MAX_NAME_LENGTH;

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
