import { hasRule, type Catalog } from '../catalog/catalog';
import { platformColumns, type VariableList } from '../catalog/columns';
import { listNamesOf } from '../catalog/known-names';
import { BUNDLE_PREFIX } from '../catalog/names';
import { EMPTY, mappingAt, overlaid, type Mapping } from '../config/data';
import { memo, memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { customToolsets, disabledNames, enablesPlugin, platformList } from '../config/settings';
import { correctionFor, NO_CORRECTIONS } from './corrections';
import { denialsUnder } from './denials';
import type { Amendments, Installation, ResolvedConfig, State } from './installation';
import { createInventory, type Inventory } from './inventory';
import { allowedServerTools } from './locks';
import type { Outside } from './outside';
import { columnsOf, partsIn } from './parts';
import { namesForList } from './platform-names';
import { createRegistry, type Registry } from './registry';
import { resolveColumn } from './resolve-column';
import { runServer } from './server-tools';
import { keepsNames, slotOf, slotsAfter, slotsFor, type Slots } from './slots';
import { foreignToolsets, knownNamesOf, serversIn, type InstallationSources, type KnownNames } from './sources';
import { covers, unionOf } from './tool-set';

/** The registry for a config's data. Custom toolsets are in it only while the plugin is active. */
type RegistryOf = (data: Mapping, pluginActive: boolean) => Registry;

function createResolvedConfig(
  installation: Installation,
  state: State,
  registryOf: RegistryOf,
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

/** Configs with the same servers and custom toolsets share one registry. */
function createRegistries(sources: InstallationSources, catalog: Catalog, inventory: Inventory): RegistryOf {
  const registries = memoByIdentity((serverEntries: Mapping) => {
    const running = serversIn(sources, serverEntries).map((server) => runServer(server, catalog, inventory));
    return memoByIdentity((custom: Mapping) => createRegistry(catalog, inventory, running, customToolsets(custom)));
  });
  return (data, pluginActive) =>
    registries(mappingAt(data, PATHS.servers))(pluginActive ? mappingAt(data, PATHS.customToolsets) : EMPTY);
}

function unpickableToolsets(catalog: Catalog, { members, declared }: Registry): string[] {
  const picked = [...catalog.configurable, ...catalog.pluginToolsets, ...catalog.defaultOff];
  const pickable = unionOf(catalog.configurable, members);
  return Object.entries(catalog.toolsets)
    .filter(([name, { includes, posture }]) => includes.length === 0 && !posture && !name.startsWith(BUNDLE_PREFIX))
    .map(([name]) => name)
    .filter((name) => !picked.includes(name) && !covers(pickable, declared(name)));
}

/**
 * Hermes skips the names in `HERMES_TUI_TOOLSETS` that are no toolset, and reads the list after all if none is left.
 */
function usableList(
  variableList: VariableList | undefined,
  catalog: Catalog,
  registry: Registry,
): VariableList | undefined {
  const isIdle = (name: string): boolean =>
    registry.servers.get(name)?.enabled === false || (!registry.isKnown(name) && listNamesOf(catalog).includes(name));
  const names = variableList?.names.filter((name) => registry.isStatic(name) || !isIdle(name)) ?? [];
  return names.length > 0 ? { ...variableList, names } : undefined;
}

function columnsUnder(outside: Outside, { home = {} }: InstallationSources, { catalog, data }: KnownNames) {
  const platforms = platformColumns(catalog, outside);
  return {
    outside,
    chats: home.chats ?? [],
    ...columnsOf(catalog, platforms, home, data),
    platforms: platforms.map(({ key }) => key),
    listKeys: [...new Set(platforms.flatMap(({ listKey }) => listKey ?? []))],
    readersOf: memo((list: string) => platforms.flatMap(({ key, listKey }) => (listKey === list ? key : []))),
  };
}

/**
 * The inventory and the registries are the costly part. Every installation that is derived from this one shares them.
 */
export function createInstallation(sources: InstallationSources): Installation {
  const { pluginRows = [], named = [], overlay = EMPTY, credentials } = sources;
  const known = knownNamesOf(sources);
  const { catalog, data, servers, listings } = known;
  const foreign = foreignToolsets(known, pluginRows);
  const inLimits = servers.flatMap(({ name }) => (listings.has(name) ? [] : allowedServerTools(data, name)));
  const inventory = createInventory({
    catalog,
    servers,
    listings,
    named: [...named, ...inLimits],
    pluginToolsets: [...foreign.present, ...foreign.former],
    unasked: pluginRows,
    unrecognised: foreign.unrecognised,
    sizes: sources.sizes,
  });
  const registryOf = createRegistries(sources, catalog, inventory);
  const registry = registryOf(data, false);
  const ownPlatforms = Object.values(catalog.platforms).filter(({ plugin }) => !plugin);
  const tools = {
    catalog,
    inventory,
    overlay,
    pluginToolsets: [...catalog.pluginToolsets, ...foreign.present],
    formerPluginToolsets: foreign.former,
    builtInBundles: new Set(ownPlatforms.map(({ defaultToolset }) => defaultToolset)),
    unpickable: unpickableToolsets(catalog, registry),
    onePlatformToolsets: Object.entries(catalog.toolsets).flatMap(([name, { onlyOn }]) =>
      onlyOn ? { name, onlyOn } : [],
    ),
  };

  function assemble(columns: ReturnType<typeof columnsUnder>, amendments: Amendments): Installation {
    let unfocused: Installation | undefined;
    const installation: Installation = {
      ...tools,
      ...columns,
      ...amendments,
      correctionOn: memo((key) => correctionFor(columns.column(key), amendments, inventory)),
      configOf: memoByIdentity((state) => createResolvedConfig(installation, state, registryOf)),
      amended: (changes) => assemble(columns, { ...amendments, ...changes }),
      withoutCodingFocus: () =>
        (unfocused ??= assemble(columnsUnder({ ...columns.outside, codingFocus: false }, sources, known), amendments)),
    };
    return installation;
  }

  const outside = { ...sources.outside, variableList: usableList(sources.outside?.variableList, catalog, registry) };
  return assemble(columnsUnder(outside, sources, known), { ...NO_CORRECTIONS, credentials });
}
