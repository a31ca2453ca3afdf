import { platformMeantBy } from '../../catalog/platform-spelling';
import { mappingAt, sameValue, type Mapping, type Path } from '../data';
import { PATHS, PLATFORM_SETTINGS } from '../paths';
import { align, gapsOf } from './align';

/** New names by their old ones. What is renamed keeps its place and its comments. */
type Names = ReadonlyMap<string, string>;

export interface Renames {
  /** For the keys of the mapping at a path. */
  keysAt(path: Path): Names | undefined;
  /** For the items of any list. */
  readonly items: Names;
}

/** Each custom toolset whose place in the mapping another name has taken. */
function renamedToolsets(old: readonly string[], fresh: readonly string[]): Names {
  const renames = new Map<string, string>();
  for (const { from, to, added } of gapsOf(old.length, fresh, align(old, fresh))) {
    const [gone, come] = [
      old.slice(from, to).filter((name) => !fresh.includes(name)),
      added.filter((name) => !old.includes(name)),
    ];
    // With fewer names than before, there is no telling which was deleted.
    if (gone.length <= come.length) gone.forEach((name, at) => renames.set(name, come[at] ?? name));
  }
  return renames;
}

/** Only a misspelt key is renamed, since a comment on one platform is not about the next. */
function respeltPlatforms(old: readonly string[], fresh: readonly string[]): Names {
  const [had, has] = [new Set(old), new Set(fresh)];
  const come = new Set(fresh.filter((key) => !had.has(key)));
  const renames = new Map<string, string>();
  for (const key of old.filter((each) => !has.has(each))) {
    const meant = platformMeantBy(key, [...come]);
    // `wecom` is a platform of its own, and no slip for `wecom_callback`.
    if (meant !== undefined && !meant.startsWith(`${key}_`) && come.delete(meant)) renames.set(key, meant);
  }
  return renames;
}

export function renamesBetween(before: Mapping, after: Mapping): Renames {
  const keysIn = (path: Path) => [[...mappingAt(before, path).keys()], [...mappingAt(after, path).keys()]] as const;
  const items = renamedToolsets(...keysIn(PATHS.customToolsets));
  return {
    items,
    keysAt(path) {
      if (sameValue(path, PATHS.customToolsets)) return items;
      return PLATFORM_SETTINGS.some((each) => sameValue(each, path)) ? respeltPlatforms(...keysIn(path)) : undefined;
    },
  };
}
