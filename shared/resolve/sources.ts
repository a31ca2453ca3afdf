import { hasRule, type Catalog } from '../catalog/catalog';
import { LEAVING_THE_CORE, NO_MCP, RETIRED_NAMES } from '../catalog/names';
import { EMPTY, mappingAt, overlaid, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { readServers, type FlagOf, type Server } from '../config/servers';
import { allNamesUnder } from '../config/settings';
import type { HomeFacts, McpTool } from '../host/host';
import { catalogForHome } from './home-catalog';
import type { InventorySources } from './inventory';
import type { Outside } from './outside';
import { isCatalogName } from './registry';
import type { UnaskedRow } from './unasked';

/** The two credentials with which Hermes switches a toolset on by itself. */
export type Credentials = Readonly<Record<'homeAssistant' | 'xai', boolean>>;

/** What an installation is built from. */
export interface InstallationSources {
  readonly catalog: Catalog;
  /** The saved config, for the servers and toolsets that it names. */
  readonly data: Mapping;
  readonly overlay?: Mapping;
  readonly home?: Partial<HomeFacts>;
  readonly named?: InventorySources['named'];
  /** A credential that may be set counts as set. That gives more tools, so an exact plan is exact either way. */
  readonly credentials: Credentials;
  readonly flagOf?: FlagOf;
  readonly outside?: Outside;
  readonly sizes?: InventorySources['sizes'];
  /** Rows for the plugins that the catalog does not cover. */
  readonly pluginRows?: readonly UnaskedRow[];
}

/** The servers under `mcp_servers`, and those that plugins bring. */
export function serversIn({ home, flagOf = () => undefined }: InstallationSources, entries: Mapping): Server[] {
  const ofPlugins = (home?.pluginServers ?? []).map((name) => [name, EMPTY] as const);
  return readServers(new Map([...ofPlugins, ...entries]), flagOf);
}

function listingsOf({ catalog, home }: InstallationSources): Map<string, readonly McpTool[]> {
  const listings = new Map((home?.mcpTools ?? []).map(({ server, tools }) => [server, tools]));
  // A catalog file has only the tools' names, so their read-only claims still come from the home's listing.
  for (const [server, names] of Object.entries(catalog.mcpTools ?? {})) {
    const claims = new Map(listings.get(server)?.map(({ name, readOnly }) => [name, readOnly]));
    const tools = names.map((name) => ({ name, readOnly: claims.get(name) }));
    listings.set(server, tools);
  }
  return listings;
}

/** The tools and names that the sources speak of, before any of them has a row or a bit. */
export interface KnownNames {
  /** The saved config with the managed overlay. */
  readonly data: Mapping;
  /** With the toolsets that this home has as separate plugins. */
  readonly catalog: Catalog;
  readonly servers: readonly Server[];
  /** Each listed server's tools. */
  readonly listings: ReadonlyMap<string, readonly McpTool[]>;
  /** The plugin toolsets that Hermes has recorded in its cache. */
  readonly recordedToolsets: readonly string[];
  /** The plugin toolsets that `known_plugin_toolsets` remembers, whose plugins may be gone. */
  readonly rememberedToolsets: readonly string[];
  /** Whether a name in a list can mean a plugin's toolset: the catalog, the servers and the custom toolsets lack it. */
  isFree(name: string): boolean;
}

export function knownNamesOf(sources: InstallationSources): KnownNames {
  const data = overlaid(sources.data, sources.overlay ?? EMPTY);
  const recordedToolsets = sources.home?.pluginToolsets ?? [];
  const catalog = catalogForHome(sources.catalog, data, recordedToolsets);
  const servers = serversIn(sources, mappingAt(data, PATHS.servers));
  const taken = new Set([
    NO_MCP,
    '',
    ...(sources.outside?.variables?.keys() ?? []),
    ...servers.map(({ name }) => name),
    ...mappingAt(data, PATHS.customToolsets).keys(),
  ]);
  return {
    data,
    catalog,
    servers,
    listings: listingsOf(sources),
    recordedToolsets,
    rememberedToolsets: allNamesUnder(data, PATHS.knownPlugin).filter((name) => !LEAVING_THE_CORE.includes(name)),
    isFree: (name) => !taken.has(name) && !name.startsWith('mcp-') && !isCatalogName(catalog, name),
  };
}

/**
 * The toolsets that only this home knows, by how sure it is that they exist. Each name is in the surest group alone.
 */
export function foreignToolsets(known: KnownNames, pluginRows: readonly UnaskedRow[]) {
  const { catalog, data } = known;
  const claimed = new Set<string>();
  const claim = (names: readonly string[]): string[] =>
    names.filter((name) => !claimed.has(name) && claimed.add(name) && known.isFree(name));
  const namedInCode = pluginRows.filter(({ isToolset }) => isToolset);
  return {
    present: claim([...known.recordedToolsets, ...namedInCode.flatMap((row) => (row.hasFailed ? [] : row.name))]),
    former: claim([...known.rememberedToolsets, ...namedInCode.map(({ name }) => name)]),
    unrecognised: claim(allNamesUnder(data, PATHS.lists)).filter(
      (name) =>
        !Object.hasOwn(catalog.tools, name) &&
        !RETIRED_NAMES.includes(name) &&
        !(name === 'hermes' && hasRule(catalog, 'lenientLists')),
    ),
  };
}
