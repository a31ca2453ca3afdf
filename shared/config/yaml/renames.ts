import { serverToolset } from '../../catalog/names';
import { platformMeantBy } from '../../catalog/platform-spelling';
import { changedPaths, getIn, isList, mappingAt, sameValue, setIn, type Mapping, type Path, type Value } from '../data';
import type { Rename } from '../document';
import { PLATFORM_SETTINGS } from '../limit-kinds';
import { keyMeantBy } from '../meant-keys';
import { PATHS, PLUGIN_SETTINGS, SETTING_NAMES, startsWith } from '../paths';
import { align, gapsOf } from './align';

/** Maps old names to new ones. A renamed key or item keeps its line and its comments. */
type Names = ReadonlyMap<string, string>;

export interface Renames {
  /** The renamed keys of the mapping at a path. */
  keysAt(path: Path): Names | undefined;
  /** The renamed items, in whichever list they are. */
  readonly items: Names;
}

/** Finds renamed custom toolsets: a name that is gone, with a new name at the same place in `custom_toolsets`. */
function renamedToolsets(old: readonly string[], fresh: readonly string[]): Names {
  const renames = new Map<string, string>();
  for (const { from, to, added } of gapsOf(old.length, fresh, align(old, fresh))) {
    const [gone, come] = [
      old.slice(from, to).filter((name) => !fresh.includes(name)),
      added.filter((name) => !old.includes(name)),
    ];
    // If more names went than came, some were deleted, and there is no telling which of them was renamed.
    if (gone.length <= come.length) gone.forEach((name, at) => renames.set(name, come[at] ?? name));
  }
  return renames;
}

/**
 * Finds platform keys whose spelling was corrected, such as `telgram`. One platform's key that only takes the place of
 * another's is no rename, since the old comments are not about it.
 */
function respeltPlatforms(old: readonly string[], fresh: readonly string[]): Names {
  const [had, has] = [new Set(old), new Set(fresh)];
  const come = new Set(fresh.filter((key) => !had.has(key)));
  const renames = new Map<string, string>();
  for (const key of old.filter((each) => !has.has(each))) {
    const meant = platformMeantBy(key, [...come]);
    // `wecom` is a platform of its own, and not a misspelling of `wecom_callback`.
    if (meant !== undefined && !meant.startsWith(`${key}_`) && come.delete(meant)) renames.set(key, meant);
  }
  return renames;
}

/** A key on the way to the plugin's settings, or a setting, that a fix spells right. All below it stays as written. */
function respeltKeys(old: readonly string[], fresh: readonly string[]): Names {
  const come = fresh.filter((key) => !old.includes(key));
  return new Map(
    old.flatMap((key): [string, string][] => {
      const meant = fresh.includes(key) ? undefined : keyMeantBy(key, come);
      // `allowed_tools` is a setting of its own, and no slip for `allowed_toolsets`.
      return meant === undefined || SETTING_NAMES.includes(key) ? [] : [[key, meant]];
    }),
  );
}

/** A list names an MCP server as `github` or as `mcp-github`, and a plan may have to go from one to the other. */
const serverSpellings = (data: Mapping): [string, string][] =>
  [...mappingAt(data, PATHS.servers).keys()].flatMap((server): [string, string][] => [
    [server, serverToolset(server)],
    [serverToolset(server), server],
  ]);

/** The renames that the caller knows of, and those that the two versions of the data show. */
export function renamesBetween(before: Mapping, after: Mapping, known: readonly Rename[] = []): Renames {
  const keysIn = (path: Path) => [[...mappingAt(before, path).keys()], [...mappingAt(after, path).keys()]] as const;
  const toolsets = renamedToolsets(...keysIn(PATHS.customToolsets));
  return {
    items: new Map([...serverSpellings(after), ...toolsets, ...known.map(({ from, to }) => [from, to] as const)]),
    keysAt(path) {
      if (sameValue(path, PATHS.customToolsets)) return toolsets;
      if (startsWith(PLUGIN_SETTINGS, path) && path.length > 0) return respeltKeys(...keysIn(path));
      return PLATFORM_SETTINGS.some((each) => sameValue(each, path)) ? respeltPlatforms(...keysIn(path)) : undefined;
    },
  };
}

/**
 * A plan adds a new name at the end of its list, but a renamed or reinstated item has its line already. Since Hermes
 * ignores the order of names, each list with such an item is sorted as its lines are. `written` is the data of the text
 * that is about to be edited, which is `saved` with the reinstated items.
 */
export function inWrittenOrder(data: Mapping, saved: Mapping, written: Mapping, { items }: Renames): Mapping {
  return changedPaths(saved, data).reduce((sorted, path) => {
    const [wanted, old, lines] = [getIn(data, path), getIn(saved, path), getIn(written, path)];
    if (!isList(wanted) || !isList(lines)) return sorted;
    const order = lines.map((item) => (typeof item !== 'string' || wanted.includes(item) ? item : items.get(item)));
    const isNewWithLine = (item: Value): boolean => order.includes(item) && !(isList(old) && old.includes(item));
    if (!wanted.some(isNewWithLine)) return sorted;
    const rank = (item: Value): number => (order.includes(item) ? order.indexOf(item) : order.length);
    return setIn(
      sorted,
      path,
      wanted.toSorted((a, b) => rank(a) - rank(b)),
    );
  }, data);
}
