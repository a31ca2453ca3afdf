import { asText, getIn, isList, mappingAt, pruneIn, sameValue, setIn, type Path, type Value } from '../config/data';
import { PATHS, startsWith } from '../config/paths';
import type { Scene } from '../resolve/world';

/** The managed config wins over whatever is written there. */
export const isLocked = (scene: Scene, path: Path): boolean => (getIn(scene.world.overlay, path) ?? null) !== null;

export const differ = (a: Scene, b: Scene, path: Path): boolean =>
  !sameValue(getIn(a.state.data, path), getIn(b.state.data, path));

/** The scene with one setting changed, or removed when given `undefined`. A locked one stays as it is. */
export function write(scene: Scene, path: Path, value: Value | undefined): Scene {
  if (isLocked(scene, path)) return scene;
  const { state } = scene;
  // A server's entry says that it exists, even when nothing is left in it.
  const keptDepth = startsWith(path, PATHS.servers) ? 2 : 0;
  const data = value === undefined ? pruneIn(state.data, path, keptDepth) : setIn(state.data, path, value);
  return data === state.data ? scene : scene.edited(data, path);
}

/** A name that is there already keeps its type, so that its line is not touched. */
function asWritten(old: Value | undefined, names: readonly string[]): Value {
  const items = new Map((isList(old) ? old : []).map((item) => [asText(item), item]));
  return names.map((name) => (items.has(name) ? (items.get(name) ?? null) : name));
}

export const writeNames = (scene: Scene, path: Path, names: readonly string[]): Scene =>
  write(scene, path, asWritten(getIn(scene.state.data, path), names));

/** A setting inside one server's entry. Without a value, it is removed. */
export interface ServerEdit {
  readonly path: Path;
  readonly value?: boolean | readonly string[];
}

/** Edits any number of servers in one step, since each step has all of them read again. */
export function writeServers(scene: Scene, edits: readonly (readonly [string, readonly ServerEdit[]])[]): Scene {
  const servers = new Map(mappingAt(scene.state.data, PATHS.servers));
  for (const [name, own] of edits) {
    for (const { path, value } of own.filter((edit) => !isLocked(scene, [...PATHS.servers, name, ...edit.path]))) {
      const entry = mappingAt(servers, [name]);
      const written = typeof value === 'object' ? asWritten(getIn(entry, path), value) : value;
      const next = written === undefined ? pruneIn(entry, path) : setIn(entry, path, written);
      if (next !== entry) servers.set(name, next);
    }
  }
  const data = servers.size > 0 ? setIn(scene.state.data, PATHS.servers, servers) : scene.state.data;
  return data === scene.state.data ? scene : scene.edited(data, PATHS.servers);
}

export function addNames(scene: Scene, path: Path, current: readonly string[], added: readonly string[]): Scene {
  const missing = [...new Set(added)].filter((name) => !current.includes(name));
  return missing.length === 0 ? scene : writeNames(scene, path, [...current, ...missing]);
}
