import { GUI_TOOLSETS, KANBAN_TASK } from '../capabilities/query';
import type { Catalog } from '../catalog/catalog';
import type { Pin } from '../catalog/columns';
import { listNamesOf } from '../catalog/known-names';
import { isPending } from '../catalog/migrations';
import { serverToolset } from '../catalog/names';
import { mappingAt, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { allNamesUnder, configVersion, disabledAsWritten, focusesOnCoding } from '../config/settings';
import type { HomeFacts } from '../host/host';
import { wordOf, type Surroundings } from '../host/surroundings';
import { createInstallation, type ResolvedConfig } from '../resolve/installation';
import type { Outside } from '../resolve/outside';

/** The names that a variable may hold. Any other value could be a secret, and stays in the Host. */
export function namesInHome(catalog: Catalog, data: Mapping, facts: HomeFacts): string[] {
  const servers = [...mappingAt(data, PATHS.servers).keys(), ...facts.pluginServers];
  const seen = facts.requests?.noted.flatMap(({ tools }) => tools.map(({ toolset }) => toolset)) ?? [];
  const own = [...mappingAt(data, PATHS.customToolsets).keys(), ...facts.pluginToolsets, ...seen];
  return [...new Set([...listNamesOf(catalog), ...servers, ...servers.map(serverToolset), ...own])];
}

/** Hermes skips the names that are no toolset, and reads the list after all if none is left. */
function pinIn({ variables }: Surroundings, { registry, catalog }: ResolvedConfig): Pin | undefined {
  const { names = [], file } = variables[GUI_TOOLSETS] ?? {};
  const isIdle = (name: string): boolean =>
    registry.servers.get(name)?.enabled === false || (!registry.isKnown(name) && listNamesOf(catalog).includes(name));
  const valid = names.filter((name) => registry.isStatic(name) || !isIdle(name));
  return valid.length > 0 ? { names: valid, file } : undefined;
}

/** The config with all that a real home adds to what its lists say. */
export function withOutside(config: ResolvedConfig, surroundings: Surroundings): ResolvedConfig {
  const { data, catalog, sources, state } = config;
  const items = new Set([...allNamesUnder(data, PATHS.lists), ...disabledAsWritten(data)]);
  const variables = Object.entries(surroundings.texts).filter(([text]) => items.has(text));
  // In Toolboard's own environment it only says that a worker has started Toolboard.
  const task = surroundings.variables[KANBAN_TASK];
  const outside: Outside = {
    isWorker: Boolean(task?.file && task.minLength),
    pin: pinIn(surroundings, config),
    codingFocus: focusesOnCoding(data, (text) => wordOf(surroundings, text)),
    variables: variables.length > 0 ? new Map(variables) : undefined,
    addsConnections: isPending(catalog, configVersion(data), 'connections'),
  };
  return Object.values(outside).some(Boolean) ? createInstallation({ ...sources, outside }).configOf(state) : config;
}
