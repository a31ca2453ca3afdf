import { asText, getIn, isList, pruneIn, sameValue, setIn, type Path, type Value } from '../config/data';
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

/** Writes a list of names. One that is there already keeps its type, so that its line is not touched. */
export function writeNames(scene: Scene, path: Path, names: readonly string[]): Scene {
  const old = getIn(scene.state.data, path);
  const items = new Map((isList(old) ? old : []).map((item) => [asText(item), item]));
  return write(
    scene,
    path,
    names.map((name) => (items.has(name) ? (items.get(name) ?? null) : name)),
  );
}

export function addNames(scene: Scene, path: Path, current: readonly string[], added: readonly string[]): Scene {
  const missing = [...new Set(added)].filter((name) => !current.includes(name));
  return missing.length === 0 ? scene : writeNames(scene, path, [...current, ...missing]);
}
