import { entryOf } from '../catalog/catalog';
import { shortened } from '../catalog/names';
import { asText, getIn, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { CONTEXT_ENGINE_PATH, namesAt } from '../config/settings';
import type { Requests, SeenRequest, SeenTool } from '../host/requests';
import type { InstallationSources, ResolvedConfig } from '../resolve/installation';
import type { Tool } from '../resolve/inventory';
import { taughtCatalog, taughtListings, type Lesson } from '../resolve/teaching';
import { isAccountedFor, type UnaskedPlugin } from '../resolve/unasked';

/** What requests teach, even those that were made with other settings. */

function sourcesIn(data: Mapping): Set<string> {
  const disabled = namesAt(data, PATHS.disabledPlugins);
  const plugins = namesAt(data, PATHS.enabledPlugins).filter((name) => !disabled.includes(name));
  const chosen = [['memory', 'provider'], CONTEXT_ENGINE_PATH].map((path) => asText(getIn(data, path) ?? null));
  return new Set([...plugins, ...chosen.flatMap((name) => name ?? [])]);
}

/** Without what has gone since: an earlier release, a plugin, a provider, an engine or a server. */
export function stillTaught(
  { noted, stamps }: Requests,
  { data, inventory }: ResolvedConfig,
  isCurrent: (request: SeenRequest) => boolean,
): SeenRequest[] {
  const sources = sourcesIn(data);
  const hasGone = ({ source, toolset }: SeenTool, request: SeenRequest): boolean => {
    const code = `plugins/${source}/__init__.py`;
    if (source === undefined) return toolset.startsWith('mcp-') && !inventory.rows.has(toolset);
    return !sources.has(source) || (code in request.stamps && !(code in stamps));
  };
  return noted.flatMap((request) => {
    if (isCurrent(request)) return request;
    if (request.hermes !== noted.at(-1)?.hermes) return [];
    return { ...request, tools: request.tools.filter((tool) => !hasGone(tool, request)) };
  });
}

export function lessonsIn(requests: readonly SeenRequest[], { inventory }: ResolvedConfig): Lesson[] {
  const known = new Set(inventory.toolsIn(inventory.setOf(requests.flatMap(namesIn))).flatMap(listedName));
  const lessons = new Map<string, Lesson>();
  for (const { column, tools } of requests) {
    for (const tool of tools.filter(({ name }) => !known.has(shortened(name))))
      lessons.set(tool.name, { ...tool, columns: [...(lessons.get(tool.name)?.columns ?? []), column] });
  }
  return [...lessons.values()];
}

export const namesIn = ({ tools }: SeenRequest): string[] => tools.map(({ name }) => name);

const listedName = ({ name, evidence }: Tool) => (evidence === 'listed' ? shortened(name) : []);

/** Whether the rules can tell where a tool goes. Elsewhere only a denial is sure to take it away. */
export const isPlaced = ({ catalog }: ResolvedConfig, { source, toolset }: Lesson): boolean =>
  source !== undefined || entryOf(catalog.toolsets, toolset)?.static === true;

export function taughtSources(
  { sources, inventory, catalog }: ResolvedConfig,
  requests: readonly SeenRequest[],
  lessons: readonly Lesson[],
): InstallationSources {
  const isOfServer = ({ toolset }: Lesson): boolean => inventory.rows.get(toolset)?.kind === 'mcp';
  const mcpTools = taughtListings(sources.home?.mcpTools ?? [], inventory, lessons.filter(isOfServer));
  const sizes = requests.flatMap(({ tools }) =>
    tools.flatMap(({ name, bytes }) => (bytes > 0 ? [[name, bytes] as const] : [])),
  );
  const taught = taughtCatalog(
    { ...catalog, separatePlugins: undefined },
    lessons.filter((lesson) => !isOfServer(lesson)),
  );
  const isShown = (plugin: UnaskedPlugin): boolean =>
    lessons.some(({ source }) => source === plugin.name) && isAccountedFor(taught, plugin);
  return {
    ...sources,
    catalog: taught,
    unaskedPlugins: sources.unaskedPlugins?.filter((plugin) => !isShown(plugin)),
    home: { ...sources.home, mcpTools },
    sizes: new Map(sizes),
  };
}
