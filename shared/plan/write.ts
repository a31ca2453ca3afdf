import {
  asText,
  getIn,
  isList,
  mappingAt,
  pruneIn,
  sameValue,
  setIn,
  type Mapping,
  type Path,
  type Value,
} from '../config/data';
import { PATHS, startsWith } from '../config/paths';
import { namesAt } from '../config/settings';
import type { ResolvedConfig } from '../resolve/installation';

export const customPath = (name: string): Path => [...PATHS.customToolsets, name];
export const pathsUnder = (data: Mapping, path: Path): Path[] =>
  [...mappingAt(data, path).keys()].map((key) => [...path, key]);

/**
 * The names in the list at a path. `agent.disabled_toolsets` may also be written as one name, or as a Python list in a
 * text.
 */
export const namesIn = (config: ResolvedConfig, path: Path): readonly string[] =>
  path === PATHS.disabled ? config.disabled : namesAt(config.data, path);

/** Whether the managed config sets a path, so that whatever config.yaml says there has no effect. */
export const isManaged = (config: ResolvedConfig, path: Path): boolean =>
  (getIn(config.overlay, path) ?? null) !== null;

export const differ = (a: ResolvedConfig, b: ResolvedConfig, path: Path): boolean =>
  !sameValue(getIn(a.state.data, path), getIn(b.state.data, path));

/**
 * The config with one setting changed, or removed when given `undefined`. One that the managed config sets stays as it
 * is.
 */
export function write(config: ResolvedConfig, path: Path, value: Value | undefined): ResolvedConfig {
  if (isManaged(config, path)) return config;
  const { state } = config;
  // A server's entry stays even when it is empty, since the entry alone says that the server exists.
  const keptDepth = startsWith(path, PATHS.servers) ? 2 : 0;
  const data = value === undefined ? pruneIn(state.data, path, keptDepth) : setIn(state.data, path, value);
  return data === state.data ? config : config.edited(data, path);
}

/**
 * The names as list items. One that is listed already keeps its type, such as a number, so that its line is not
 * touched.
 */
function asWritten(old: Value | undefined, names: readonly string[]): Value {
  const items = new Map((isList(old) ? old : []).map((item) => [asText(item), item]));
  return names.map((name) => (items.has(name) ? (items.get(name) ?? null) : name));
}

export const writeNames = (config: ResolvedConfig, path: Path, names: readonly string[]): ResolvedConfig =>
  write(config, path, asWritten(getIn(config.state.data, path), names));

/** A setting inside one server's entry. Without a value, it is removed. */
export interface ServerEdit {
  readonly path: Path;
  readonly value?: boolean | string | readonly string[];
}

/** Edits any number of servers in one step, since every step makes the resolver read all servers again. */
export function writeServers(
  config: ResolvedConfig,
  edits: readonly (readonly [string, readonly ServerEdit[]])[],
): ResolvedConfig {
  const servers = new Map(mappingAt(config.state.data, PATHS.servers));
  for (const [name, own] of edits) {
    for (const { path, value } of own.filter((edit) => !isManaged(config, [...PATHS.servers, name, ...edit.path]))) {
      const entry = mappingAt(servers, [name]);
      const written = typeof value === 'object' ? asWritten(getIn(entry, path), value) : value;
      const next = written === undefined ? pruneIn(entry, path) : setIn(entry, path, written);
      if (next !== entry) servers.set(name, next);
    }
  }
  const data = servers.size > 0 ? setIn(config.state.data, PATHS.servers, servers) : config.state.data;
  return data === config.state.data ? config : config.edited(data, PATHS.servers);
}

export function addNames(
  config: ResolvedConfig,
  path: Path,
  added: readonly string[],
  current = namesIn(config, path),
): ResolvedConfig {
  const missing = [...new Set(added)].filter((name) => !current.includes(name));
  return missing.length === 0 ? config : writeNames(config, path, [...current, ...missing]);
}

export function dropName(config: ResolvedConfig, path: Path, name: string): ResolvedConfig {
  const names = namesIn(config, path);
  const others = names.filter((other) => other !== name);
  return others.length < names.length ? writeNames(config, path, others) : config;
}
