import { entryOf, hasRule } from '../catalog/catalog';
import type { Column } from '../catalog/columns';
import { CONNECTIONS } from '../catalog/migrations';
import { BUNDLE_PREFIX, BY_CREDENTIAL, CONTEXT_ENGINE, KANBAN, NO_MCP, serverToolset } from '../catalog/names';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { hasOwnContextEngine, namesAt, optsIntoKanban } from '../config/settings';
import type { Names, Origin } from './causes';
import type { ResolvedConfig } from './installation';
import { filledIn } from './outside';
import { covers, NONE, overlaps, unionOf } from './tool-set';

interface ListReading {
  readonly config: ResolvedConfig;
  readonly key: string;
  readonly list: readonly string[];
  readonly saved: boolean;
  /** It is the list in `platform_toolsets`, rather than a route's or a session's. */
  readonly isInFile: boolean;
  readonly on: Map<string, Origin>;
}

export function isPlain({ catalog, pluginToolsets }: ResolvedConfig, name: string): boolean {
  return catalog.configurable.includes(name) || pluginToolsets.includes(name);
}

export function isAllowedOn({ catalog }: ResolvedConfig, name: string, key: string): boolean {
  return entryOf(catalog.restrictedTo, name)?.includes(key) ?? true;
}

export function defaultBundle({ catalog }: ResolvedConfig, key: string): string {
  return entryOf(catalog.platforms, key)?.defaultToolset ?? BUNDLE_PREFIX + key;
}

function turnOn({ on }: ListReading, name: string, origin: Origin): void {
  if (!on.has(name)) on.set(name, origin);
}

function isOffByDefault({ config, key, saved }: ListReading, name: string): boolean {
  const { catalog, credentials } = config;
  if (!catalog.defaultOff.includes(name)) return false;
  if (entryOf(catalog.restrictedTo, name)) return !saved;
  return name !== key && !(name === BY_CREDENTIAL.homeAssistant.toolset && credentials.homeAssistant);
}

function addImplied(reading: ListReading, sources: readonly string[]): void {
  const { config, key } = reading;
  const { members, declared } = config.registry;
  const tools = unionOf(sources, members);
  if (tools === NONE) return;
  for (const name of config.catalog.configurable) {
    const own = declared(name);
    if (own === NONE || !covers(tools, own) || !isAllowedOn(config, name, key) || isOffByDefault(reading, name))
      continue;
    const by = sources.find((source) => covers(members(source), own)) ?? sources.find((s) => overlaps(members(s), own));
    turnOn(reading, name, { rule: 'implied', by: by ?? name });
  }
}

function addFromList(reading: ListReading): void {
  const { config, key, list } = reading;
  const plain = list.filter((name) => isPlain(config, name));
  if (plain.length === 0) {
    addImplied(reading, list);
    if (config.credentials.xai) turnOn(reading, BY_CREDENTIAL.xai.toolset, { rule: 'credential' });
    return;
  }
  for (const name of plain) if (isAllowedOn(config, name, key)) turnOn(reading, name, { rule: 'listed' });
  addImplied(
    reading,
    list.filter((name) => !isPlain(config, name) && config.registry.isStatic(name)),
  );

  const declined = namesAt(config.data, [...PATHS.knownBuiltin, key]);
  for (const name of config.catalog.recentlyShipped) {
    if (!declined.includes(name) && isAllowedOn(config, name, key) && isInDefaultBundle(reading, name)) {
      turnOn(reading, name, { rule: 'recently-shipped' });
    }
  }
  if (config.outside.addsConnections && reading.isInFile && !declined.includes(CONNECTIONS))
    turnOn(reading, CONNECTIONS, { rule: 'migration' });
}

function isInDefaultBundle({ config, key }: ListReading, name: string): boolean {
  const own = config.registry.declared(name);
  return own !== NONE && covers(config.registry.members(defaultBundle(config, key)), own);
}

function addSelfStarters(reading: ListReading): void {
  const { config, key, list, saved } = reading;
  const { catalog, pluginToolsets, formerPluginToolsets, unpickable } = config;
  for (const name of unpickable) if (isInDefaultBundle(reading, name)) turnOn(reading, name, { rule: 'comes-back' });

  const known = namesAt(config.data, [...PATHS.knownPlugin, key]);
  for (const name of [...pluginToolsets, ...formerPluginToolsets]) {
    if (list.includes(name)) turnOn(reading, name, { rule: 'listed' });
    else if (!catalog.defaultOff.includes(name) && !known.includes(name)) {
      turnOn(reading, name, { rule: 'plugin-default' });
    }
  }
  if (list.length > 0 && hasOwnContextEngine(config.data)) turnOn(reading, CONTEXT_ENGINE, { rule: 'context-engine' });
  if (!saved && hasRule(catalog, 'kanbanByList') && optsIntoKanban(config.data)) {
    turnOn(reading, KANBAN, { rule: 'kanban-opt-in' });
  }
}

function addOtherNames(reading: ListReading): void {
  const { config, list } = reading;
  const { servers } = config.registry;
  const anyNameNarrows = hasRule(config.catalog, 'anyServerNameNarrows');
  const others = list
    .filter((name) => !isPlain(config, name) && !config.builtInBundles.has(name) && name !== NO_MCP)
    .map((name) => (anyNameNarrows && !servers.has(name) ? (config.inventory.rows.get(name)?.server ?? name) : name));
  const isServer = (name: string): boolean => servers.get(name)?.enabled === true;
  const narrows = (name: string): boolean => (anyNameNarrows ? servers.has(name) : isServer(name));

  for (const name of others) if (!narrows(name)) turnOn(reading, name, { rule: 'listed' });
  if (list.includes(NO_MCP)) return;
  if (others.some(narrows)) {
    for (const name of others.filter(isServer)) turnOn(reading, name, { rule: 'listed' });
  } else {
    for (const { name, enabled } of servers.values()) if (enabled) turnOn(reading, name, { rule: 'every-server' });
  }
}

/** The names that a platform's list turns on, before `agent.disabled_toolsets`. */
export function namesForList(config: ResolvedConfig, key: string, savedList: readonly string[] | undefined): Names {
  const lenient = hasRule(config.catalog, 'lenientLists');
  const list = (savedList ?? [defaultBundle(config, key)])
    .map((item) => filledIn(config, config.column(key), item))
    .flatMap((name) => (lenient && name === 'hermes' ? ['hermes-cli', 'hermes-api-server'] : [name]));
  const isInFile = savedList !== undefined && String(savedList) === String(config.listOf(key));
  const reading: ListReading = { config, key, list, saved: savedList !== undefined, isInFile, on: new Map() };
  addFromList(reading);
  addSelfStarters(reading);
  addOtherNames(reading);
  return reading.on;
}

const removalTest = memoByIdentity(({ catalog, registry, disabled, disabledTools }: ResolvedConfig) => {
  const named = new Set(disabled);
  const dropsEmptied = hasRule(catalog, 'dropsEmptiedNames');
  const isEmptied = (name: string): boolean =>
    registry.gives(name) !== NONE && covers(disabledTools, registry.gives(name)) && registry.isKnown(name);
  return (name: string) => named.has(name) || (dropsEmptied && isEmptied(name));
});

/** Whether `agent.disabled_toolsets` removes a name from every list. */
export const isRemoved = (config: ResolvedConfig, name: string): boolean => removalTest(config)(name);

export const enabledServers = ({ registry }: ResolvedConfig): string[] =>
  [...registry.servers.values()].filter(({ enabled }) => enabled).map(({ name }) => name);

/** The names of a platform that reads no list. */
export const namesWithoutList = ({ registry }: ResolvedConfig, { variableList }: Column): readonly string[] =>
  variableList?.names ?? [`${BUNDLE_PREFIX}acp`, ...[...registry.servers.keys()].map(serverToolset)];
