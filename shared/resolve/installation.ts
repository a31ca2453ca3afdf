import { hasRule, type Catalog } from '../catalog/catalog';
import { platformColumns, type Column } from '../catalog/columns';
import { BUNDLE_PREFIX, LEAVING_THE_CORE, NO_MCP, RETIRED_NAMES } from '../catalog/names';
import { EMPTY, mappingAt, overlaid, type Mapping, type Path } from '../config/data';
import { memo, memoByIdentity } from '../config/memo';
import { PATHS } from '../config/paths';
import { readServers, type FlagOf, type Server } from '../config/servers';
import { allNamesUnder, customToolsets, disabledNames, enablesPlugin, platformList } from '../config/settings';
import type { Difference } from '../contract/hermes';
import type { HomeFacts, McpTool } from '../host/host';
import { denialsUnder, type Denial } from './denials';
import { catalogForHome } from './home-catalog';
import { createInventory, type Inventory, type InventorySources } from './inventory';
import type { Outside } from './outside';
import { columnsOf, partsIn, type Columns } from './parts';
import { lockedServerTools } from './locks';
import { namesForList, type Names } from './platform-names';
import { createRegistry, isCatalogName, type Registry } from './registry';
import { resolveColumn, type Correction, type Resolution } from './resolution';
import { runServer } from './server-tools';
import { keepsNames, slotOf, slotsAfter, slotsFor, type Slots } from './slots';
import { covers, unionOf, type ToolSet } from './tool-set';
import { unaskedIn, unaskedRows, type Unasked, type UnaskedPlugin } from './unasked';

/** What a save can change: the config's data, and whether the plugin's files are in the home. */
export interface State {
  readonly data: Mapping;
  readonly pluginInstalled: boolean;
}

/** One state as Hermes sees it. Columns are resolved when first asked for. */
export interface ResolvedConfig extends Installation {
  readonly state: State;
  /** With the managed overlay. */
  readonly data: Mapping;
  readonly pluginActive: boolean;
  readonly registry: Registry;
  readonly disabled: readonly string[];
  readonly disabledTools: ToolSet;
  /** Undefined while the platform has no saved list. */
  listOf(key: string): readonly string[] | undefined;
  namesOn(key: string): Names;
  /** The keys of the parts that have denials or a lock. */
  readonly parts: readonly string[];
  denialsUnder(key: string): readonly Denial[];
  on(column: string): Resolution;
  /** The config for data that differs from this one's at `path` alone. Columns that do not read it are shared. */
  edited(data: Mapping, path: Path): ResolvedConfig;
}

export interface InstallationSources {
  readonly catalog: Catalog;
  /** The saved config, for the servers and toolsets that it names. */
  readonly data: Mapping;
  readonly overlay?: Mapping;
  readonly home?: Partial<HomeFacts>;
  readonly named?: InventorySources['named'];
  /** One that is unknown counts as set: the wider reading, so that a plan that is exact holds either way. */
  readonly credentials: { readonly homeAssistant: boolean; readonly xai: boolean };
  readonly flagOf?: FlagOf;
  readonly outside?: Outside;
  /** Where the installed Hermes contradicts our rules. */
  readonly differences?: readonly Difference[];
  /** By platform, the tools that real requests had and that no rule accounts for. */
  readonly seen?: ReadonlyMap<string, readonly string[]>;
  readonly sizes?: InventorySources['sizes'];
  readonly unaskedPlugins?: readonly UnaskedPlugin[];
  /** They failed when Hermes was asked, so they cannot be counted on to load. */
  readonly pluginsHaveFailed?: boolean;
  /** Their rows follow the rules, instead of being unknown everywhere. */
  readonly trustsRules?: boolean;
}

/** All that a draft cannot change. */
export interface Installation extends Columns {
  readonly sources: InstallationSources;
  readonly catalog: Catalog;
  readonly inventory: Inventory;
  readonly overlay: Mapping;
  readonly credentials: InstallationSources['credentials'];
  /** The platforms' keys. */
  readonly platforms: readonly string[];
  /** The keys in `platform_toolsets` that they read. */
  readonly listKeys: readonly string[];
  readonly pluginToolsets: readonly string[];
  /** Plugin toolsets that only `known_plugin_toolsets` remembers: their plugins may be gone. */
  readonly formerPluginToolsets: readonly string[];
  readonly unasked: Unasked;
  readonly builtInBundles: ReadonlySet<string>;
  /** Toolsets that Hermes' picker cannot switch, and that it therefore puts back. */
  readonly unpickable: readonly string[];
  readonly onePlatformToolsets: readonly { readonly name: string; readonly onlyOn: readonly string[] }[];
  /** The platforms that read a list. */
  readersOf(listKey: string): readonly string[];
  /** It holds through a draft, so that the planner has the plugin deny what no list is known to keep out. */
  correctionOn(column: string): Correction;
  /** The part of that which real requests add. */
  seenOn(column: string): ToolSet;
  configOf(state: State): ResolvedConfig;
}

function listingsOf({ catalog, home }: InstallationSources): Map<string, readonly McpTool[]> {
  const listings = new Map((home?.mcpTools ?? []).map(({ server, tools }) => [server, tools]));
  // A catalog has names only, so the claims stay the home's.
  for (const [server, names] of Object.entries(catalog.mcpTools ?? {})) {
    const claims = new Map(listings.get(server)?.map(({ name, readOnly }) => [name, readOnly]));
    const tools = names.map((name) => ({ name, readOnly: claims.get(name) }));
    listings.set(server, tools);
  }
  return listings;
}

/** The toolsets that only this home knows, by how sure it is that they exist. */
function foreignToolsets(sources: InstallationSources, data: Mapping, servers: readonly Server[]) {
  const { catalog, home, unaskedPlugins = [], pluginsHaveFailed } = sources;
  const taken = new Set([
    NO_MCP,
    '',
    ...(sources.outside?.variables?.keys() ?? []),
    ...servers.map(({ name }) => name),
    ...mappingAt(data, PATHS.customToolsets).keys(),
  ]);
  const claim = (names: readonly string[]): string[] =>
    names.filter(
      (name) => !taken.has(name) && taken.add(name) && !name.startsWith('mcp-') && !isCatalogName(catalog, name),
    );
  const recorded = home?.pluginToolsets ?? [];
  const remembered = allNamesUnder(data, PATHS.knownPlugin).filter((name) => !LEAVING_THE_CORE.includes(name));
  const unasked = unaskedRows(unaskedPlugins, catalog, [...recorded, ...remembered], [...taken]);
  const named = unasked.flatMap(({ name, isToolset }) => (isToolset ? name : []));
  return {
    unasked,
    present: claim([...recorded, ...(pluginsHaveFailed ? [] : named)]),
    former: claim([...remembered, ...named]),
    unrecognised: claim(allNamesUnder(data, PATHS.lists)).filter(
      (name) =>
        !Object.hasOwn(catalog.tools, name) &&
        !RETIRED_NAMES.includes(name) &&
        !(name === 'hermes' && hasRule(catalog, 'lenientLists')),
    ),
  };
}

function unpickableToolsets(catalog: Catalog, { members, declared }: Registry): string[] {
  const picked = [...catalog.configurable, ...catalog.pluginToolsets, ...catalog.defaultOff];
  const pickable = unionOf(catalog.configurable, members);
  return Object.entries(catalog.toolsets)
    .filter(([name, { includes, posture }]) => includes.length === 0 && !posture && !name.startsWith(BUNDLE_PREFIX))
    .map(([name]) => name)
    .filter((name) => !picked.includes(name) && !covers(pickable, declared(name)));
}

function platformsOf(platforms: readonly Column[]) {
  return {
    platforms: platforms.map(({ key }) => key),
    listKeys: [...new Set(platforms.flatMap(({ listKey }) => listKey ?? []))],
    readersOf: memo((list: string) => platforms.flatMap(({ key, listKey }) => (listKey === list ? key : []))),
  };
}

/** The columns that can differ from all others in any of these configs. The other parts are as their platforms. */
export const distinctColumns = (first: ResolvedConfig, ...rest: ResolvedConfig[]): string[] => [
  ...new Set([...first.platforms, ...[first, ...rest].flatMap(({ parts }) => parts), ...first.ownRuns]),
];

function createResolvedConfig(
  installation: Installation,
  state: State,
  registryOf: (data: Mapping, active: boolean) => Registry,
  slots: Slots = slotsFor(installation.columns),
  namesOn?: ResolvedConfig['namesOn'],
): ResolvedConfig {
  const data = overlaid(state.data, installation.overlay);
  const pluginActive = state.pluginInstalled && enablesPlugin(data);
  const registry = registryOf(data, pluginActive);
  const disabled = disabledNames(data);
  const lenient = hasRule(installation.catalog, 'lenientLists');
  const config: ResolvedConfig = {
    ...installation,
    state,
    data,
    pluginActive,
    registry,
    disabled,
    disabledTools: unionOf(disabled, registry.takes),
    listOf: (key) => platformList(data, key, lenient),
    namesOn: namesOn ?? memo((key) => namesForList(config, key, config.listOf(key))),
    parts: partsIn(data, installation),
    denialsUnder: memo((key) => denialsUnder(config, key)),
    on: (key) => (slotOf(slots, key).resolution ??= resolveColumn(config, config.column(key))),
    edited: (next, path) =>
      createResolvedConfig(
        installation,
        { ...state, data: next },
        registryOf,
        slotsAfter(config, slots, path),
        keepsNames(path) ? config.namesOn : undefined,
      ),
  };
  return config;
}

export function createInstallation(sources: InstallationSources): Installation {
  const { overlay = EMPTY, flagOf = () => undefined } = sources;
  const saved = overlaid(sources.data, overlay);
  const catalog = catalogForHome(sources.catalog, saved, sources.home?.pluginToolsets ?? []);
  const pluginServers: Mapping = new Map(sources.home?.pluginServers?.map((name) => [name, EMPTY]));
  const serversIn = (entries: Mapping): Server[] => readServers(new Map([...pluginServers, ...entries]), flagOf);
  const servers = serversIn(mappingAt(saved, PATHS.servers));
  const foreign = foreignToolsets({ ...sources, catalog }, saved, servers);
  const listings = listingsOf(sources);
  const inLocks = servers.flatMap(({ name }) => (listings.has(name) ? [] : lockedServerTools(saved, name)));
  const inventory = createInventory({
    catalog,
    servers,
    listings,
    named: [...(sources.named ?? []), ...inLocks],
    pluginToolsets: [...foreign.present, ...foreign.former],
    unasked: foreign.unasked,
    unrecognised: foreign.unrecognised,
    sizes: sources.sizes,
  });

  const unasked = unaskedIn(sources.trustsRules ? [] : foreign.unasked, inventory);

  const registries = memoByIdentity((serverEntries: Mapping) => {
    const running = serversIn(serverEntries).map((server) => runServer(server, catalog, inventory));
    return memoByIdentity((custom: Mapping) => createRegistry(catalog, inventory, running, customToolsets(custom)));
  });
  const registryOf = (data: Mapping, active: boolean): Registry =>
    registries(mappingAt(data, PATHS.servers))(active ? mappingAt(data, PATHS.customToolsets) : EMPTY);

  const platformsKnown = platformColumns(catalog, sources.outside);
  const platforms = Object.values(catalog.platforms);
  const installation: Installation = {
    sources,
    catalog,
    inventory,
    overlay,
    credentials: sources.credentials,
    ...platformsOf(platformsKnown),
    ...columnsOf(catalog, platformsKnown, sources.home ?? {}, saved),
    pluginToolsets: [...catalog.pluginToolsets, ...foreign.present],
    formerPluginToolsets: foreign.former,
    unasked,
    builtInBundles: new Set(platforms.filter(({ plugin }) => !plugin).map(({ defaultToolset }) => defaultToolset)),
    unpickable: unpickableToolsets(catalog, registryOf(saved, false)),
    onePlatformToolsets: Object.entries(catalog.toolsets).flatMap(([name, { onlyOn }]) =>
      onlyOn ? { name, onlyOn } : [],
    ),
    correctionOn: memo((column) => {
      // Hermes was asked about the list, which a pin replaces.
      const differences = installation.column(column).pin ? [] : sources.differences;
      const { more = [], fewer = [] } = differences?.find(({ columns }) => columns.includes(column)) ?? {};
      const pinned = installation.seenOn(column) | unasked.tools;
      return { more: inventory.setOf(more) | pinned, fewer: inventory.setOf(fewer) & ~pinned };
    }),
    seenOn: memo((key) => {
      const { platform, ownList } = installation.column(key);
      return inventory.setOf((ownList ? undefined : sources.seen?.get(platform)) ?? []);
    }),
    configOf: memoByIdentity((state) => createResolvedConfig(installation, state, registryOf)),
  };
  return installation;
}
