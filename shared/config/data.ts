/** A config as plain data. Mappings are Maps, so that a key such as `__proto__` is only text. */
export type Value = null | boolean | number | string | readonly Value[] | Mapping;
/** Keys are spelt as Python's `str` spells them: the YAML key `12306` is `'12306'`. */
export type Mapping = ReadonlyMap<string, Value>;
export type Path = readonly string[];

export const EMPTY: Mapping = new Map();

export const isMapping = (value: Value | undefined): value is Mapping => value instanceof Map;
export const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);

export const isScalar = (value: Value): value is null | boolean | number | string =>
  !isList(value) && !isMapping(value);

export const isNameList = (value: Value | undefined): value is readonly Value[] =>
  isList(value) && value.every(isScalar);

export function getIn(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce((parent, key) => (isMapping(parent) ? parent.get(key) : undefined), value);
}

export function mappingAt(value: Value | undefined, path: Path): Mapping {
  const found = getIn(value, path);
  return isMapping(found) ? found : EMPTY;
}

/** Sets a value, or removes it when given `undefined`. What did not change keeps its identity. */
export function setIn(data: Mapping, [key, ...rest]: Path, value: Value | undefined): Mapping {
  if (key === undefined || sameValue(getIn(data, [key, ...rest]), value)) return data;
  const child = rest.length > 0 ? setIn(mappingAt(data, [key]), rest, value) : value;
  const copy = new Map(data);
  if (child === undefined) copy.delete(key);
  else copy.set(key, child);
  return copy;
}

/** Removes a value, and then each mapping above it that became empty. The top `keptDepth` mappings stay. */
export function pruneIn(data: Mapping, path: Path, keptDepth = 0): Mapping {
  const pruned = setIn(data, path, undefined);
  const parent = path.slice(0, -1);
  return pruned !== data && parent.length > keptDepth && mappingAt(pruned, parent).size === 0
    ? pruneIn(pruned, parent, keptDepth)
    : pruned;
}

/** Deep equality. The order of keys does not count. */
export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (Object.is(a, b)) return true;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, at) => sameValue(item, b[at]));
  if (!isMapping(a) || !isMapping(b) || a.size !== b.size) return false;
  for (const [key, item] of a) if (!sameValue(item, b.get(key))) return false;
  return true;
}

/** The paths of the lists and scalars that differ. */
export function changedPaths(before: Value | undefined, after: Value | undefined, path: Path = []): Path[] {
  if (sameValue(before, after)) return [];
  const keys = new Set([...mappingAt(before, []).keys(), ...mappingAt(after, []).keys()]);
  if (keys.size === 0) return [path];
  return [...keys].flatMap((key) => changedPaths(getIn(before, [key]), getIn(after, [key]), [...path, key]));
}

/** Merges an overlay as Hermes does: mappings are merged, and any other value replaces the old one. */
export function overlaid(data: Mapping, overlay: Mapping): Mapping {
  if (overlay.size === 0) return data;
  const merged = new Map(data);
  for (const [key, above] of overlay) {
    const below = data.get(key);
    if (isMapping(below) && above === null) continue;
    merged.set(key, isMapping(below) && isMapping(above) ? overlaid(below, above) : above);
  }
  return merged;
}

/** Whether Python takes a value for true. An empty list, mapping or text is false. */
export function isTruthy(value: Value | undefined): boolean {
  if (isMapping(value)) return value.size > 0;
  return isList(value) ? value.length > 0 : Boolean(value);
}

/** Spells a scalar as Python's `str` does. A list or a mapping becomes a text that is no toolset's name. */
export function asText(value: Value): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'object') return isList(value) ? '[…]' : '{…}';
  return String(value);
}
