import { serverToolName, serverToolset, spellingsOf, WILDCARDS } from '../catalog/names';
import { isGlob, nameFilter } from '../config/glob';
import type { Target } from '../contract/intents';
import { serverToolReadings } from '../contract/names';
import { EVERY_SERVER } from '../plan/target';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { NONE, overlaps } from '../resolve/tool-set';

/** Names as people type them: a toolset, else a tool, or `server:tool`. */

function toolsetNamed({ inventory, registry, data }: ResolvedConfig, name: string): string | undefined {
  const row = inventory.rows.get(name);
  if ((row && row.kind !== 'unrecognised') || registry.isStatic(name) || bundlesIn(data).has(name)) return name;
  if (registry.servers.has(name)) return serverToolset(name);
  return row || registry.gives(name) !== NONE ? name : undefined;
}

function toolNamed({ inventory, registry }: ResolvedConfig, name: string): string | undefined {
  const { tools, rows } = inventory;
  const readings = serverToolReadings(name).map(({ server, tool }) => serverToolName(server, tool));
  const tool = (readings.length > 0 ? readings : spellingsOf(name)).map((each) => tools.get(each)).find(Boolean);
  if (!tool) return undefined;
  // A listed server's tools are all known, so a name that passes its filters and is not in the listing is a typo.
  const row = rows.get(tool.row);
  const passing = registry.servers.get(row?.server ?? '')?.passing ?? NONE;
  return tool.knownAs === 'named' && row?.standIn === NONE && overlaps(passing, tool.bit) ? undefined : tool.name;
}

export function targetNamed(config: ResolvedConfig, name: string, preferTool = false): Target | undefined {
  const [toolset, tool] = [toolsetNamed(config, name), toolNamed(config, name)];
  if (tool !== undefined && (preferTool || toolset === undefined)) return { kind: 'tool', name: tool };
  return toolset === undefined ? undefined : { kind: 'toolset', name: toolset };
}

/**
 * What a name in a command stands for. The name for every MCP server is a single target, so that all are planned in one
 * go.
 */
export const commandTarget = (config: ResolvedConfig, name: string, preferTool = false): Target | undefined =>
  name === EVERY_SERVER && config.registry.servers.size > 0
    ? { kind: 'toolset', name }
    : targetNamed(config, name, preferTool);

/**
 * The known tools that a glob matches, as `server:tool` or by Hermes' name. A pattern that is exactly one tool's name
 * matches only that tool.
 */
export function toolsMatching(config: ResolvedConfig, pattern: string): Target[] | undefined {
  if (!isGlob(pattern) || commandTarget(config, pattern)?.kind === 'toolset') return undefined;
  const known = [...config.inventory.rows.values()].flatMap(({ server, tools }) =>
    tools
      .filter(({ knownAs }) => knownAs !== 'standIn')
      .map(({ name, label }) => ({ name, typed: server === undefined ? name : `${server}:${label}` })),
  );
  const matches = nameFilter([pattern]);
  const exact = known.filter(({ typed }) => typed === pattern);
  const found = exact.length > 0 ? exact : known.filter(({ name, typed }) => matches(name) || matches(typed));
  return found.map(({ name }) => ({ kind: 'tool', name }));
}

export function toolsetNames({ catalog, inventory, registry, data }: ResolvedConfig): string[] {
  const rows = [...inventory.rows.values()].filter(({ kind }) => kind !== 'unrecognised').map(({ name }) => name);
  return [
    ...new Set([
      ...rows,
      ...Object.keys(catalog.toolsets),
      ...registry.servers.keys(),
      ...bundlesIn(data).keys(),
      ...WILDCARDS,
    ]),
  ];
}

export function typedNames(config: ResolvedConfig): string[] {
  const tools = [...config.inventory.rows.values()].flatMap(({ server, tools: own }) =>
    own
      .filter(({ knownAs }) => knownAs === 'listed')
      .map(({ label }) => (server === undefined ? label : `${server}:${label}`)),
  );
  return [...(config.registry.servers.size > 0 ? [EVERY_SERVER] : []), ...toolsetNames(config), ...tools];
}
