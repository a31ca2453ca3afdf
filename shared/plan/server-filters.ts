import { sameValue } from '../config/data';
import { isGlob, literalPattern, nameFilter } from '../config/glob';
import { keepsLaterToolsOut } from '../resolve/claims';
import type { Row, Tool } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { ServerEdit } from './write';

/** Edits of one MCP server's `tools`, which hold on every platform. */

export const setting = (key: string, value?: ServerEdit['value']): ServerEdit => ({ path: ['tools', key], value });

const among = (row: Row, tools: ToolSet): Tool[] => row.tools.filter(({ bit }) => overlaps(bit, tools));

const filtered = (row: Row, tools: ToolSet): Tool[] =>
  among(row, tools).filter(({ knownAs, utility }) => knownAs !== 'standIn' && !utility);

/**
 * The settings, `prompts` or `resources`, that switch the utility tools among these. Each setting switches two tools.
 */
const switchesOf = (row: Row, tools: ToolSet): string[] => [
  ...new Set(among(row, tools).flatMap((tool) => (tool.utility ? utilitySwitch(tool) : []))),
];

export const patternsFor = (tools: readonly Tool[]): string[] =>
  tools.map(({ label }) => (isGlob(label) ? literalPattern(label) : label));

/** Sets `exclude`, unless it already holds just these patterns. */
export function excluding({ exclude }: RunningServer, patterns: readonly string[]): ServerEdit[] {
  const unique = [...new Set(patterns)];
  return sameValue(unique, [...new Set(exclude)]) ? [] : [setting('exclude', unique.length > 0 ? unique : undefined)];
}

/**
 * Lets only these patterns pass. Hermes ignores `exclude` beside `include`, but `bans` are kept there, so that they
 * hold again once `include` goes. An empty `include` would let every tool through on 0.20, so `*` is excluded instead.
 */
export function includeOnly(server: RunningServer, patterns: readonly string[], bans = server.exclude): ServerEdit[] {
  if (patterns.length === 0) return [...excluding(server, [...bans, '*']), setting('include')];
  const withoutWildcard = bans.filter((ban) => ban !== '*');
  return [setting('include', patterns), ...excluding(server, withoutWildcard)];
}

/** A filter's patterns without the names of these tools, or `undefined` if a glob would still match one of them. */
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
  // Replacing a glob by the names that it matches would lose the server's unknown tools, so the filter is left alone.
  if (!rest && overlaps(server.passing, row.standIn)) return [];
  // On a read-only server the tool is also excluded, so that it stays off when the server may write again.
  const onlyReads = keepsLaterToolsOut(server) && filtered(row, server.passing).every(({ readOnly }) => readOnly);
  const bans = onlyReads ? [...server.exclude, ...patternsFor(tools)] : server.exclude;
  return includeOnly(server, rest ?? patternsFor(filtered(row, server.passing & ~intended)), bans);
}

function patternsWith(row: Row, server: RunningServer, lacking: ToolSet): ServerEdit[] {
  const tools = filtered(row, lacking);
  if (tools.length === 0) return [];
  const bans = server.exclude.filter((ban) => !tools.map(({ label }) => label).some(nameFilter([ban])));
  if (server.filter === 'include') return includeOnly(server, [...(server.include ?? []), ...patternsFor(tools)], bans);
  const rest = withoutNames(server.exclude, tools);
  if (rest) return [setting('exclude', rest.length > 0 ? rest : undefined)];
  // An `exclude` glob may hide tools that were never listed, so it cannot just be removed. The wanted tools go into
  // `include` instead, which is possible only if all that pass now are known.
  if (overlaps(server.passing, row.standIn)) return [];
  return includeOnly(server, patternsFor(filtered(row, server.passing | lacking)), bans);
}

/**
 * The edits that filter tools out of a server. `prompts` or `resources` is switched off only if its other tool is asked
 * for too, or is already `denied` everywhere.
 */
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
