import { partKey, readPartKey } from '../catalog/parts';
import { getIn, isMapping, isNameList, mappingAt, type Mapping, type Path, type Value } from './data';

/** A limit consists of one or two lists of names, such as a lock's `tools` and `toolsets`. */
export type ListName = 'tools' | 'toolsets' | 'commands' | 'read' | 'write' | 'ids';
export type LimitLists = Readonly<Partial<Record<ListName, readonly string[]>>>;

/** Knows where in the config one kind of limit is written. */
export interface LimitReader {
  /** The settings that hold this kind, such as `…settings.allowed_tools`. */
  readonly sections: readonly Path[];
  /** The keys of the columns that have an entry. */
  columnsIn(data: Mapping): string[];
  /** The places that make up one column's limit. Removing them removes the limit. */
  entriesOf(column: string): Path[];
  /** Where each of the limit's lists is written. */
  listsOf(column: string): [ListName, Path][];
}

const keysUnder = (data: Mapping, section: Path): string[] => [...mappingAt(data, section).keys()];

/** Each list has a section of its own: `allowed_tools: {telegram: [web_search]}`. */
export function listPerSection(...lists: [ListName, Path][]): LimitReader {
  const sections = lists.map(([, section]) => section);
  return {
    sections,
    columnsIn: (data) => sections.flatMap((section) => keysUnder(data, section)),
    entriesOf: (column) => sections.map((section) => [...section, column]),
    listsOf: (column) => lists.map(([name, section]) => [name, [...section, column]]),
  };
}

/** A column's entry is a mapping of lists: `folders: {telegram: {read: [~/Recipes], write: []}}`. */
export const listsPerColumn = (section: Path, ...names: ListName[]): LimitReader => ({
  sections: [section],
  columnsIn: (data) => keysUnder(data, section),
  entriesOf: (column) => [[...section, column]],
  listsOf: (column) => names.map((name) => [name, [...section, column, name]]),
});

/** `people: {telegram: {family: ['1', '2']}}` holds the ids of the column `telegram/people/family`. */
export function listsPerPlatform(section: Path): LimitReader {
  function entriesOf(column: string): Path[] {
    const { platform, kind, id } = readPartKey(column) ?? {};
    return kind === 'people' && platform && id ? [[...section, platform, id]] : [];
  }
  return {
    sections: [section],
    columnsIn: (data) =>
      keysUnder(data, section).flatMap((platform) =>
        keysUnder(data, [...section, platform]).map((id) => partKey({ platform, kind: 'people', id })),
      ),
    entriesOf,
    listsOf: (column) => entriesOf(column).map((path) => ['ids', path]),
  };
}

/** The outermost place on the way to a list that has the wrong shape. It looks from the plugin's `settings` down. */
export function misshapenOnWayTo(data: Mapping, list: Path, settingsDepth: number): Path | undefined {
  const isRight = (value: Value, depth: number) => (depth === list.length ? isNameList(value) : isMapping(value));
  let value = getIn(data, list.slice(0, settingsDepth - 1));
  for (let depth = settingsDepth; depth <= list.length; depth++) {
    value = getIn(value, list.slice(depth - 1, depth)) ?? null;
    if (value === null) return undefined;
    if (!isRight(value, depth)) return list.slice(0, depth);
  }
  return undefined;
}
