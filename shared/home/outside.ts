import { GUI_TOOLSETS, KANBAN_TASK } from '../capabilities/query';
import type { Catalog } from '../catalog/catalog';
import { listNamesOf } from '../catalog/known-names';
import { isPending } from '../catalog/migrations';
import { serverToolset } from '../catalog/names';
import { mappingAt, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { allNamesUnder, configVersion, disabledAsWritten, focusesOnCoding } from '../config/settings';
import type { HomeFacts } from '../host/host';
import { wordOf, type Surroundings } from '../host/surroundings';
import type { Outside } from '../resolve/outside';

/** The toolset and server names that the Host may pass on as a variable's value. Any other value could be a secret. */
export function namesInHome(catalog: Catalog, data: Mapping, facts: HomeFacts): string[] {
  const servers = [...mappingAt(data, PATHS.servers).keys(), ...facts.pluginServers];
  const seen = facts.requests?.noted.flatMap(({ tools }) => tools.map(({ toolset }) => toolset)) ?? [];
  const own = [...mappingAt(data, PATHS.customToolsets).keys(), ...facts.pluginToolsets, ...seen];
  return [...new Set([...listNamesOf(catalog), ...servers, ...servers.map(serverToolset), ...own])];
}

/** What a real home adds to what its lists say. `data` includes the managed overlay. */
export function outsideOf(catalog: Catalog, data: Mapping, surroundings: Surroundings): Outside {
  const items = new Set([...allNamesUnder(data, PATHS.lists), ...disabledAsWritten(data)]);
  const { names = [], file } = surroundings.variables[GUI_TOOLSETS] ?? {};
  // Only a file makes the home a worker's. In Toolboard's own environment the variable says that a worker started
  // Toolboard.
  const task = surroundings.variables[KANBAN_TASK];
  return {
    isWorker: Boolean(task?.file && task.minLength),
    variableList: { names, file },
    codingFocus: focusesOnCoding(data, (text) => wordOf(surroundings, text)),
    variables: new Map(Object.entries(surroundings.texts).filter(([text]) => items.has(text))),
    addsConnections: isPending(catalog, configVersion(data), 'connections'),
  };
}
