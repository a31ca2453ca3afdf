import { mappingAt, type Mapping } from './data';
import { isGlob } from './glob';
import { PLATFORM_SETTINGS } from './limit-kinds';
import { PATHS } from './paths';
import { readServers } from './servers';
import { allNamesUnder, disabledAsWritten, namesAt } from './settings';

/** The names that count against `MAX_CONFIG_NAMES`. Each may become a row, a tool or a finding. */
export function countNames(data: Mapping): number {
  const listed = new Set([
    ...PLATFORM_SETTINGS.flatMap((path) => [...mappingAt(data, path).keys(), ...allNamesUnder(data, path)]),
    ...disabledAsWritten(data),
    ...namesAt(data, PATHS.topLevelToolsets),
  ]);
  const bundles = mappingAt(data, PATHS.customToolsets).size + allNamesUnder(data, PATHS.customToolsets).length;
  const servers = readServers(mappingAt(data, PATHS.servers), () => undefined);
  // A glob counts by its length, because it is matched against each of its server's tools, character by character.
  const filters = servers
    .flatMap(({ include = [], exclude }) => [...include, ...exclude])
    .reduce((count, pattern) => count + (isGlob(pattern) ? pattern.length : 1), 0);
  return listed.size + bundles + servers.length + filters;
}
