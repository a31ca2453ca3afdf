import { memoByIdentity } from '../memo';
import { ALL_COLUMNS } from '../config/paths';
import { followedBy } from '../config/people';
import type { ResolvedConfig } from './installation';
import type { Row } from './inventory';
import { isAllowedOn, namesWithoutList } from './platform-names';
import type { Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** What can be switched on where. */

export const rowTools = (config: ResolvedConfig, name: string): ToolSet => config.inventory.rows.get(name)?.set ?? NONE;

const serverRows = memoByIdentity(({ rows }: ResolvedConfig['inventory']) =>
  unionOf(rows.values(), (row) => (row.kind === 'mcp' ? row.set : NONE)),
);
export const serverTools = (config: ResolvedConfig): ToolSet => serverRows(config.inventory);

/** The tools that a platform adds by itself. */
export const nativeTools = (config: ResolvedConfig, column: string): ToolSet =>
  unionOf(config.column(column).adds, (name) => rowTools(config, name));

/** The toolsets that only some platforms add, with those platforms. */
export const nativeToolsets = memoByIdentity((columns: ResolvedConfig['columns']) => {
  const homes = new Map<string, string[]>();
  for (const { key, adds } of columns) for (const name of adds) homes.set(name, [...(homes.get(name) ?? []), key]);
  return homes;
});

/** The key of the list that a change to this column may write. A change to a part never writes a list. */
export function writtenList(config: ResolvedConfig, key: string): string | undefined {
  const { parent, listKey } = config.column(key);
  return parent ? undefined : listKey;
}

/** The platforms that read the same list as this one, itself included. */
export function sharingList(config: ResolvedConfig, column: string): readonly string[] {
  const listKey = writtenList(config, column);
  return listKey === undefined ? [column] : config.readersOf(listKey);
}

/** The tools that no list can give on this column. */
export function unlistable(config: ResolvedConfig, column: string): ToolSet {
  const { catalog } = config;
  const key = config.column(column).listKey;
  if (key === undefined)
    return (
      config.registry.registered & ~unionOf(namesWithoutList(config, config.column(column)), config.registry.gives)
    );
  const restricted = Object.keys(catalog.restrictedTo).filter((name) => !isAllowedOn(config, name, key));
  const byRule = config.on(column).subtractions.filter(({ rule }) => rule !== 'disabled');
  return unionOf(restricted, (name) => rowTools(config, name)) | unionOf(byRule, ({ tools }) => tools);
}

const everyTool = memoByIdentity(({ rows }: ResolvedConfig['inventory']) => unionOf(rows.values(), ({ set }) => set));

/**
 * What no tick in a part can give it. A list of people can get past the limits of everyone else, by a lock of its own.
 */
export function beyondPart(config: ResolvedConfig, key: string): ToolSet {
  const { column, selected, hidden, denials, locks } = config.on(key);
  if (!column.parent) return NONE;
  const liftable = [key, followedBy(config.data, key) ?? key];
  const denied = unionOf(denials, ({ path, tools }) => (liftable.includes(path.at(-1) ?? '') ? NONE : tools));
  const lockedOut = unionOf(locks, (lock) => (liftable.includes(lock.key) ? NONE : lock.lockedOut));
  return everyTool(config.inventory) & (~selected | hidden | denied | lockedOut);
}

/**
 * The tools that cannot be switched on in a column: those that no list can give it, and those that belong to other
 * columns. What the file already selects there is possible.
 */
export function impossibleOn(config: ResolvedConfig, column: string): ToolSet {
  if (config.column(column).parent) return beyondPart(config, column);
  const foreign =
    unionOf(nativeToolsets(config.columns).keys(), (name) => rowTools(config, name)) & ~nativeTools(config, column);
  return (unlistable(config, column) | foreign) & ~config.on(column).selected;
}

export const deniedUnder = (config: ResolvedConfig, key: string): ToolSet =>
  unionOf(config.denialsUnder(key), ({ tools }) => tools);

export const deniedEverywhere = (config: ResolvedConfig): ToolSet => deniedUnder(config, ALL_COLUMNS);

/** The tools that a setting for all platforms switches off. */
export const blockedTools = memoByIdentity(
  (config: ResolvedConfig) =>
    config.disabledTools | deniedEverywhere(config) | (serverTools(config) & ~config.registry.registered),
);

/** The blocked tools that this column really lacks. Some columns ignore `agent.disabled_toolsets`. */
export const blockedOn = (config: ResolvedConfig, column: string): ToolSet =>
  (blockedTools(config) & ~config.on(column).selected) | deniedEverywhere(config);

/** A row's tools as its checkbox counts them: without the stand-in where a filter leaves no room for unknown tools. */
export function countedTools(config: ResolvedConfig, row: Row): ToolSet {
  const passing = row.server === undefined ? row.set : (config.registry.servers.get(row.server)?.passing ?? NONE);
  return row.set & ~(row.standIn & ~passing) || row.set;
}

/** The tools that a column gets only in a code workspace, or only once Hermes has updated the file. */
export function givenAtTimes({ registry }: ResolvedConfig, { names, selected, correction }: Resolution): ToolSet {
  const always = unionOf(names, ([name, { rule }]) =>
    rule === 'coding-focus' || rule === 'migration' ? NONE : registry.gives(name),
  );
  return selected & ~always & ~correction.more;
}
