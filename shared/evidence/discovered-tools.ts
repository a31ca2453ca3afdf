// Tools that a real request had and that no catalog or listing has. They are added to both, so that the rules cover
// them.
import { compareVersions, entryOf, type Catalog } from '../catalog/catalog';
import { CONTEXT_ENGINE, serverToolName, serverToolset, shortened } from '../catalog/names';
import { toolsetOf } from '../catalog/outline';
import type { HomeFacts } from '../host/host';
import type { SeenRequest, SeenTool } from '../host/requests';
import { MEMORY } from '../resolve/injected';
import type { KnownNames } from '../resolve/sources';

export interface DiscoveredTool extends SeenTool {
  /** The platforms whose requests had it. */
  readonly columns: readonly string[];
  /** The MCP server that it belongs to. */
  readonly server?: string;
}

/** The toolset under which Toolboard's plugin notes a tool whose origin it cannot tell. */
const UNPLACED = 'unregistered';
/** Before this release, a plugin's tool in one of Hermes' toolsets turns that whole toolset on. */
const STOPS_TURNING_ON = '0.23.5';

export function discoveredIn(requests: readonly SeenRequest[], known: KnownNames): DiscoveredTool[] {
  if (requests.length === 0) return [];
  const { catalog, servers, listings } = known;
  const listed = servers.flatMap(
    ({ name }) => listings.get(name)?.map((tool) => serverToolName(name, tool.name)) ?? [],
  );
  const knownTools = new Set([...Object.keys(catalog.tools), ...listed].map(shortened));
  const serverOf = new Map(servers.map(({ name }) => [serverToolset(name), name]));
  const discovered = new Map<string, DiscoveredTool>();
  for (const { column, tools } of requests) {
    for (const tool of tools.filter(({ name }) => !knownTools.has(shortened(name)))) {
      const columns = [...(discovered.get(tool.name)?.columns ?? []), column];
      discovered.set(tool.name, { ...tool, columns, server: serverOf.get(tool.toolset) });
    }
  }
  return [...discovered.values()];
}

/** Whether the rules can tell which columns get the tool. If not, only a denial is sure to take it away. */
export const followsRules = (catalog: Catalog, { source, toolset }: DiscoveredTool): boolean =>
  source !== undefined || entryOf(catalog.toolsets, toolset)?.static === true;

const adding = (names: readonly string[], name: string): string[] => [...new Set([...names, name])];

/** A memory provider's tools go wherever the `memory` tool does. */
function withProviderTool(catalog: Catalog, name: string): Catalog {
  const joined = (tools: readonly string[]) => (tools.includes(MEMORY) ? [...tools, name] : tools);
  const toolsets = Object.entries(catalog.toolsets).map(([key, each]) => [key, { ...each, tools: joined(each.tools) }]);
  return { ...catalog, coreTools: joined(catalog.coreTools), toolsets: Object.fromEntries(toolsets) };
}

/**
 * Adds a toolset that only a request has shown. Which platforms get it is a guess, so it counts as a plugin's: on
 * wherever nothing keeps it out.
 */
function withToolset(catalog: Catalog, { toolset, columns }: DiscoveredTool): Catalog {
  const toolsets = { ...catalog.toolsets, [toolset]: { ...toolsetOf([]), static: false } };
  const isLocal = toolset === UNPLACED || toolset.startsWith('mcp-');
  return isLocal
    ? { ...catalog, toolsets, restrictedTo: { ...catalog.restrictedTo, [toolset]: columns } }
    : { ...catalog, toolsets, pluginToolsets: adding(catalog.pluginToolsets, toolset) };
}

/** The catalog once a plugin has registered a tool in one of Hermes' own toolsets. */
export function joinedByPlugin(catalog: Catalog, toolset: string): Catalog {
  const isJoinable = entryOf(catalog.toolsets, toolset) && toolset !== CONTEXT_ENGINE;
  return isJoinable && compareVersions(catalog.hermesVersion, STOPS_TURNING_ON) < 0
    ? { ...catalog, pluginToolsets: adding(catalog.pluginToolsets, toolset) }
    : catalog;
}

export function catalogWith(catalog: Catalog, discovered: readonly DiscoveredTool[]): Catalog {
  const own = discovered.filter(({ server }) => server === undefined);
  const tools = own.map(({ name, toolset, bytes }) => [name, { toolset, schemaBytes: bytes, unknownCheck: true }]);
  return own.reduce<Catalog>(
    (next, tool) => {
      if (!entryOf(next.toolsets, tool.toolset)) return withToolset(next, tool);
      if (tool.toolset === MEMORY) return withProviderTool(next, tool.name);
      return tool.source === undefined ? next : joinedByPlugin(next, tool.toolset);
    },
    { ...catalog, tools: { ...catalog.tools, ...Object.fromEntries(tools) } },
  );
}

export function listingsWith(
  listings: HomeFacts['mcpTools'],
  discovered: readonly DiscoveredTool[],
): HomeFacts['mcpTools'] {
  const byServer = new Map(listings.map(({ server, tools }) => [server, tools]));
  for (const { name, server } of discovered) {
    if (server === undefined) continue;
    const ownName = name.slice(serverToolName(server, '').length);
    byServer.set(server, [...(byServer.get(server) ?? []), { name: ownName }]);
  }
  return [...byServer].map(([server, tools]) => ({ server, tools }));
}
