import { entryOf, hasRule, type Catalog, type CatalogToolset } from '../catalog/catalog';
import { BUNDLE_PREFIX, serverToolset, WILDCARDS } from '../catalog/names';
import { memo } from '../memo';
import type { Inventory } from './inventory';
import type { RunningServer } from './server-tools';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** What each name stands for in a running Hermes. */
export interface Registry {
  readonly servers: ReadonlyMap<string, RunningServer>;
  /** The custom toolsets that the plugin registers. */
  readonly custom: ReadonlyMap<string, readonly string[]>;
  readonly registered: ToolSet;
  readonly core: ToolSet;
  /**
   * Whether Hermes or the plugin declares the toolset. Other toolsets exist only because tools are registered in them.
   */
  isStatic(name: string): boolean;
  isKnown(name: string): boolean;
  /** The tools that a toolset and its includes declare. */
  declared(name: string): ToolSet;
  /** The declared tools, and the tools that are registered in the toolset or in one that it includes. */
  members(name: string): ToolSet;
  /** What a session gets for a name that is on. */
  gives(name: string): ToolSet;
  /** What a session loses for a name in `agent.disabled_toolsets`. */
  takes(name: string): ToolSet;
}

/** Whether the catalog already gives this name a meaning, so that a custom toolset cannot have it. */
export function isCatalogName(catalog: Catalog, name: string): boolean {
  return (
    WILDCARDS.includes(name) ||
    entryOf(catalog.toolsets, name) !== undefined ||
    entryOf(catalog.legacyNames, name) !== undefined ||
    catalog.configurable.includes(name) ||
    Object.values(catalog.platforms).some(({ defaultToolset }) => defaultToolset === name)
  );
}

function registrations(catalog: Catalog, inventory: Inventory, servers: readonly RunningServer[]) {
  const byToolset = new Map<string, ToolSet>();
  const register = (toolset: string, tools: ToolSet): void => {
    if (tools !== NONE) byToolset.set(toolset, (byToolset.get(toolset) ?? NONE) | tools);
  };
  for (const [name, { toolset }] of Object.entries(catalog.tools)) register(toolset, inventory.setOf([name]));
  for (const row of inventory.rows.values()) if (row.kind !== 'mcp' && row.standIn) register(row.name, row.set);
  for (const server of servers) register(serverToolset(server.name), server.registered);
  return byToolset;
}

export function createRegistry(
  catalog: Catalog,
  inventory: Inventory,
  runningServers: readonly RunningServer[],
  bundles: ReadonlyMap<string, readonly string[]>,
): Registry {
  const servers = new Map(runningServers.map((server) => [server.name, server]));
  const hasRow = (name: string): boolean => (inventory.rows.get(name)?.kind ?? 'unrecognised') !== 'unrecognised';
  const custom = new Map(
    [...bundles].filter(([name]) => !isCatalogName(catalog, name) && !servers.has(name) && !hasRow(name)),
  );
  const registeredIn = registrations(catalog, inventory, runningServers);
  const registered = unionOf(registeredIn.values(), (tools) => tools);
  const core = inventory.setOf(catalog.coreTools);
  const serverJoinsToolset = hasRule(catalog, 'serverJoinsToolset');

  function staticToolset(name: string): Pick<CatalogToolset, 'tools' | 'includes'> | undefined {
    const includes = custom.get(name);
    const toolset = entryOf(catalog.toolsets, name);
    return includes ? { tools: [], includes } : toolset?.static ? toolset : undefined;
  }

  const bareServer = (name: string): ToolSet => servers.get(name)?.registered ?? NONE;

  function pluginPlatformBundle(name: string): ToolSet {
    const key = name.slice(BUNDLE_PREFIX.length);
    const isBundle = name.startsWith(BUNDLE_PREFIX) && entryOf(catalog.platforms, key)?.plugin === true;
    return isBundle ? core | (registeredIn.get(key) ?? NONE) : NONE;
  }

  /** The tools of a wildcard. A listed name that nothing recognises may be a typo, so its row is left out. */
  function everything(): ToolSet {
    const toolsets = Object.values(catalog.toolsets);
    const declared = unionOf(toolsets, ({ tools }) => inventory.setOf(tools));
    const onePlatform = unionOf(toolsets, ({ tools, onlyOn }) => (onlyOn ? inventory.setOf(tools) : NONE));
    const doubtful = unionOf(inventory.rows.values(), (row) => (row.kind === 'unrecognised' ? row.set : NONE));
    return (declared | registered) & ~onePlatform & ~doubtful;
  }

  function ownMembers(name: string): ToolSet {
    if (WILDCARDS.includes(name)) return everything();
    const toolset = staticToolset(name);
    const own = registeredIn.get(name);
    if (!toolset) return own ?? (bareServer(name) || pluginPlatformBundle(name));
    return inventory.setOf(toolset.tools) | (own ?? NONE) | (serverJoinsToolset ? bareServer(name) : NONE);
  }

  function reachable(name: string): Set<string> {
    const names = new Set([name]);
    for (const next of names) for (const included of staticToolset(next)?.includes ?? []) names.add(included);
    return names;
  }

  const isStatic = (name: string): boolean => staticToolset(name) !== undefined;
  const isKnown = (name: string): boolean =>
    WILDCARDS.includes(name) || isStatic(name) || registeredIn.has(name) || bareServer(name) !== NONE;
  const members = memo((name: string) => unionOf(reachable(name), ownMembers));
  const gives = memo(
    (name: string) =>
      registered & (isKnown(name) ? members(name) : inventory.setOf(entryOf(catalog.legacyNames, name) ?? [])),
  );
  const sparesCore = (name: string): boolean =>
    name.startsWith(BUNDLE_PREFIX) || entryOf(catalog.toolsets, name)?.posture === true;

  return {
    servers,
    custom,
    registered,
    core,
    isStatic,
    isKnown,
    declared: memo((name) => unionOf(reachable(name), (next) => inventory.setOf(staticToolset(next)?.tools ?? []))),
    members,
    gives,
    takes: (name) => (sparesCore(name) ? gives(name) & ~core : gives(name)),
  };
}
