import { serverToolset } from '../catalog/names';
import { isGlob, literalPattern } from '../config/glob';
import { memoByIdentity } from '../memo';
import type { ResolvedConfig } from './installation';
import type { Inventory } from './inventory';
import type { RunningServer } from './server-tools';
import { NONE, overlaps, unionOf, type ToolSet } from './tool-set';

/** The MCP tools that do not claim to be read-only, those that nobody has listed included. */
export const writingTools = memoByIdentity(({ rows }: Inventory): ToolSet =>
  unionOf(rows.values(), ({ kind, tools }) =>
    kind === 'mcp' ? unionOf(tools, ({ readOnly, bit }) => (readOnly ? NONE : bit)) : NONE,
  ),
);

/**
 * Whether a filter pattern matches exactly one name. A tool with `*` in its name is written with `[*]`, which is no
 * wildcard.
 */
const isLiteralName = (pattern: string): boolean => !isGlob(pattern.replaceAll(/\[[*?[]\]/gu, ''));

export const keepsLaterToolsOut = ({ filter, include = [], exclude }: RunningServer): boolean =>
  filter === 'include' ? include.every(isLiteralName) : exclude.includes('*');

/**
 * Whether a server's filters pass only tools that claim to read. An included name that no listing has may be any tool,
 * so it does not.
 */
export function isReadOnly({ inventory }: ResolvedConfig, server: RunningServer): boolean {
  if (!keepsLaterToolsOut(server) || overlaps(server.passing, writingTools(inventory))) return false;
  const tools = inventory.rows.get(serverToolset(server.name))?.tools ?? [];
  const known = new Set(tools.map(({ label }) => literalPattern(label)));
  return (server.include ?? []).every((pattern) => known.has(pattern));
}

/** Whether new filters may let in tools that the old ones hid, and that Hermes' cache therefore lacks. */
export function uncoversUnknownTools(was: RunningServer, is: RunningServer): boolean {
  if (keepsLaterToolsOut(is)) return false;
  if (keepsLaterToolsOut(was)) return true;
  const hasGlobBeyond = (patterns: readonly string[] = [], others: readonly string[] = []) =>
    patterns.some((pattern) => !isLiteralName(pattern) && !others.includes(pattern));
  if (was.filter === 'exclude') return is.filter === 'exclude' && hasGlobBeyond(was.exclude, is.exclude);
  return is.filter === 'exclude' || hasGlobBeyond(is.include, was.include);
}
