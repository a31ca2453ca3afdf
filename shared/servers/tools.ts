import type { McpTool } from '../board/host';
import { MAX_MCP_TOOLS } from '../config/limits';

const MAX_NAME_LENGTH = 256;
const MAX_DESCRIPTION_LENGTH = 160;
/** In the Latin, Greek or Cyrillic script. Others may do without spaces. */
const LAST_WORD = /(?<![!-\u04ff])[!-\u04ff]+$/u;

export interface ServerTools {
  readonly server: string;
  readonly tools: readonly McpTool[];
}

/** It is cut between words, since half of a secret would not be recognised later. */
function oneLine(text: string): string | undefined {
  const start = text.trimStart().slice(0, MAX_DESCRIPTION_LENGTH + 1);
  const [first = ''] = start.split(/[\r\n]/u, 1);
  const line =
    first.length > MAX_DESCRIPTION_LENGTH
      ? `${first.slice(0, MAX_DESCRIPTION_LENGTH - 1).replace(LAST_WORD, '')}…`
      : first;
  return line.replaceAll(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim() || undefined;
}

/** Nothing for an empty or overlong name. Any other stays as it is, since filters must spell it so. */
export function usableTool(name: unknown, description: unknown, schemaBytes: number | undefined): McpTool[] {
  if (typeof name !== 'string' || name === '' || name.length > MAX_NAME_LENGTH) return [];
  return [{ name, description: typeof description === 'string' ? oneLine(description) : undefined, schemaBytes }];
}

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
