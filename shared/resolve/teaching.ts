import { compareVersions, entryOf, type Catalog } from '../catalog/catalog';
import { CONTEXT_ENGINE, serverToolName } from '../catalog/names';
import { toolsetOf } from '../catalog/outline';
import type { HomeFacts } from '../host/host';
import type { SeenTool } from '../host/requests';
import type { Inventory } from './inventory';

/** Adds tools that a request had and no catalog has, so that the rules can speak of them. */

export interface Lesson extends SeenTool {
  /** Where it was seen. */
  readonly columns: readonly string[];
}

const MEMORY = 'memory';
/** The plugin's name for the row of the tools whose origin it cannot tell. */
const UNPLACED = 'unregistered';
/** Before this release, a plugin's tool in one of Hermes' toolsets turns that whole toolset on. */
const STOPS_TURNING_ON = '0.23.5';

const adding = (names: readonly string[], name: string): string[] => [...new Set([...names, name])];

/** A memory provider's tools go wherever the `memory` tool does. */
function withProviderTool(catalog: Catalog, name: string): Catalog {
  const joined = (tools: readonly string[]) => (tools.includes(MEMORY) ? [...tools, name] : tools);
  const toolsets = Object.entries(catalog.toolsets).map(([key, each]) => [key, { ...each, tools: joined(each.tools) }]);
  return { ...catalog, coreTools: joined(catalog.coreTools), toolsets: Object.fromEntries(toolsets) };
}

/** Which platforms get a new toolset is a guess. Like a plugin's, it is taken to be on wherever nothing keeps it out. */
function withToolset(catalog: Catalog, { toolset, columns }: Lesson): Catalog {
  const toolsets = { ...catalog.toolsets, [toolset]: { ...toolsetOf([]), static: false } };
  const isLocal = toolset === UNPLACED || toolset.startsWith('mcp-');
  return isLocal
    ? { ...catalog, toolsets, restrictedTo: { ...catalog.restrictedTo, [toolset]: columns } }
    : { ...catalog, toolsets, pluginToolsets: adding(catalog.pluginToolsets, toolset) };
}

/** As it is once a plugin has a tool in one of its toolsets. */
export function joinedByPlugin(catalog: Catalog, toolset: string): Catalog {
  const isJoinable = entryOf(catalog.toolsets, toolset) && toolset !== CONTEXT_ENGINE;
  return isJoinable && compareVersions(catalog.hermesVersion, STOPS_TURNING_ON) < 0
    ? { ...catalog, pluginToolsets: adding(catalog.pluginToolsets, toolset) }
    : catalog;
}

export function taughtCatalog(catalog: Catalog, lessons: readonly Lesson[]): Catalog {
  const tools = lessons.map(({ name, toolset, bytes }) => [name, { toolset, schemaBytes: bytes, unknownCheck: true }]);
  return lessons.reduce<Catalog>(
    (next, lesson) => {
      if (!entryOf(next.toolsets, lesson.toolset)) return withToolset(next, lesson);
      if (lesson.toolset === MEMORY) return withProviderTool(next, lesson.name);
      return lesson.source === undefined ? next : joinedByPlugin(next, lesson.toolset);
    },
    { ...catalog, tools: { ...catalog.tools, ...Object.fromEntries(tools) } },
  );
}

/** The servers' listings, with these tools of theirs. */
export function taughtListings(
  listings: HomeFacts['mcpTools'],
  { rows }: Inventory,
  lessons: readonly Lesson[],
): HomeFacts['mcpTools'] {
  const byServer = new Map(listings.map(({ server, tools }) => [server, [...tools]]));
  for (const { name, toolset } of lessons) {
    const { server = '' } = rows.get(toolset) ?? {};
    const label = name.slice(serverToolName(server, '').length);
    byServer.set(server, [...(byServer.get(server) ?? []), { name: label }]);
  }
  return [...byServer].map(([server, tools]) => ({ server, tools }));
}
