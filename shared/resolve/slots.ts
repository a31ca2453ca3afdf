import { limitKeysOf, type Column } from '../catalog/columns';
import { platformOf } from '../catalog/parts';
import { EMPTY, getIn, isMapping, type Path } from '../config/data';
import { PLATFORM_SETTINGS } from '../config/limit-kinds';
import { ALL_COLUMNS, PATHS, startsWith } from '../config/paths';
import { followedBy } from '../config/people';
import type { ResolvedConfig } from './installation';
import type { Resolution } from './resolution';

/** Where each column's resolution is kept. Configs in which a column must resolve alike share its slot. */
export type Slots = Map<string, { resolution?: Resolution }>;

/**
 * Whether an edit at this path leaves the names that each list turns on as they are. These settings only take tools
 * away afterwards.
 */
export const keepsNames = (path: Path): boolean =>
  [PATHS.disabled, PATHS.pluginEntry].some((setting) => startsWith(path, setting));

export const slotsFor = (columns: readonly Column[]): Slots => new Map(columns.map(({ key }) => [key, {}]));

export function slotOf(slots: Slots, key: string): { resolution?: Resolution } {
  const slot = slots.get(key) ?? {};
  slots.set(key, slot);
  return slot;
}

/**
 * It errs on the side of yes: whether a list has the limits of everyone else, or a job its maker's, depends on the
 * edit.
 */
const reads = (column: Column, key = ''): boolean =>
  column.listKey === key ||
  column.maker?.platform === platformOf(key) ||
  limitKeysOf(column).some((own) => own === key || followedBy(EMPTY, own) === key);

/** The slots for the config that an edit at `path` leads to. */
export function slotsAfter({ columns, column, state }: ResolvedConfig, slots: Slots, path: Path): Slots {
  const key = path.at(-1);
  const isOwn = PLATFORM_SETTINGS.some((parent) => path.length === parent.length + 1 && startsWith(path, parent));
  // Writing below a misshapen section replaces it, for every platform.
  const isWellShaped = path.every((_, length) => isMapping(getIn(state.data, path.slice(0, length)) ?? EMPTY));
  if (!isOwn || !isWellShaped || key === ALL_COLUMNS) return slotsFor(columns);
  return new Map([...slots].map(([each, slot]) => [each, reads(column(each), key) ? {} : slot]));
}
