import { getIn, isList, isMapping, type Path, type Value } from '../config/data';
import { write } from '../plan/write';
import type { ResolvedConfig } from '../resolve/installation';

function mergedInto(config: ResolvedConfig, path: Path, value: Value): ResolvedConfig {
  if (isMapping(value))
    return [...value].reduce((next, [key, inner]) => mergedInto(next, [...path, key], inner), config);
  const there = getIn(config.state.data, path) ?? null;
  if (isList(there) && isList(value)) return write(config, path, [...new Set([...there, ...value])]);
  // A key with no value moves too, since under `allowed_tools` it is a lock on nothing.
  return there === null ? write(config, path, value) : config;
}

/** Moves a setting with all that is below it. Where the new place has a list already, the two lists are joined. */
export function moved(config: ResolvedConfig, from: Path, to: Path): ResolvedConfig {
  const value = getIn(config.state.data, from);
  return value === undefined ? config : mergedInto(write(config, from, undefined), to, value);
}
