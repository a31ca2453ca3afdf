import { isGlob, literalPattern, nameFilter } from '../config/glob';
import type { Row, Tool } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { ServerEdit } from './write';

/** Edits of one MCP server's `tools`, which hold on every platform. */

export const setting = (key: string, value?: ServerEdit['value']): ServerEdit => ({ path: ['tools', key], value });

const among = (row: Row, tools: ToolSet): Tool[] => row.tools.filter(({ bit }) => overlaps(bit, tools));

const filtered = (row: Row, tools: ToolSet): Tool[] =>
  among(row, tools).filter(({ evidence, utility }) => evidence !== 'standIn' && !utility);

/** The switches of the utilities among these tools. Each serves two of them. */
const switchesOf = (row: Row, tools: ToolSet): string[] => [
  ...new Set(among(row, tools).flatMap((tool) => (tool.utility ? utilitySwitch(tool) : []))),
];

export const patternsFor = (tools: readonly Tool[]): string[] =>
  tools.map(({ label }) => (isGlob(label) ? literalPattern(label) : label));

// An empty `include` lets every tool through on 0.20.
export const includeOnly = (patterns: readonly string[]): ServerEdit[] =>
  patterns.length > 0 ? [setting('include', patterns)] : [setting('exclude', ['*']), setting('include')];

/** The filter's patterns without the tools' names, unless a glob would still match one of them. */
function withoutNames(patterns: readonly string[], tools: readonly Tool[]): string[] | undefined {
  const own = new Set([...patternsFor(tools), ...tools.map(({ label }) => label).filter((label) => !isGlob(label))]);
  const rest = patterns.filter((pattern) => !own.has(pattern));
  return tools.map(({ label }) => label).some(nameFilter(rest)) ? undefined : rest;
}

function patternsWithout(row: Row, server: RunningServer, intended: ToolSet): ServerEdit[] {
  const tools = filtered(row, intended & server.passing);
  if (tools.length === 0) return [];
  if (server.filter === 'exclude') return [setting('exclude', [...server.exclude, ...patternsFor(tools)])];
  const rest = withoutNames(server.include ?? [], tools);
  // Spelling a glob out would lose the tools that are not known.
  if (!rest && overlaps(server.passing, row.standIn)) return [];
  return includeOnly(rest ?? patternsFor(filtered(row, server.passing & ~intended)));
}

function patternsWith(row: Row, server: RunningServer, lacking: ToolSet): ServerEdit[] {
  const tools = filtered(row, lacking);
  if (tools.length === 0) return [];
  if (server.filter === 'include') return includeOnly([...(server.include ?? []), ...patternsFor(tools)]);
  const rest = withoutNames(server.exclude, tools);
  if (rest) return [setting('exclude', rest.length > 0 ? rest : undefined)];
  // A glob may hide tools that were never listed, so it is not lifted: the wanted ones are named instead.
  if (overlaps(server.passing, row.standIn)) return [];
  return [...includeOnly(patternsFor(filtered(row, server.passing | lacking))), setting('exclude')];
}

/** A utility's switch goes off with the last of its tools that is not `denied` everywhere. */
export function filterOut(row: Row, server: RunningServer, intended: ToolSet, denied: ToolSet): ServerEdit[] {
  const needed = switchesOf(row, server.passing & ~intended & ~denied);
  const idle = switchesOf(row, server.passing & intended).filter((key) => !needed.includes(key));
  return [...idle.map((key) => setting(key, false)), ...patternsWithout(row, server, intended)];
}

export function letThrough(row: Row, server: RunningServer, intended: ToolSet, wholeServer: boolean): ServerEdit[] {
  const lacking = intended & row.set & ~server.passing;
  if (lacking === NONE) return [];
  return [
    ...switchesOf(row, lacking).map((key) => setting(key, true)),
    ...(wholeServer ? [setting('include'), setting('exclude')] : patternsWith(row, server, lacking)),
  ];
}
