import { EMPTY, getIn, isMapping, type Path } from '../config/data';
import { ALL_SURFACES, PATHS, PLATFORM_SETTINGS, startsWith } from '../config/paths';
import type { ResolvedConfig } from './installation';
import { listKeyOf, type Resolution } from './surface';

/** Where each surface's resolution is kept. Configs in which a surface must resolve alike share its slot. */
export type Slots = ReadonlyMap<string, { resolution?: Resolution }>;

/** Whether the names that each list turns on stay the same, since these settings only take away afterwards. */
export const keepsNames = (path: Path): boolean =>
  [PATHS.disabled, PATHS.pluginEntry].some((setting) => startsWith(path, setting));

export const slotsFor = (surfaces: readonly string[]): Slots => new Map(surfaces.map((surface) => [surface, {}]));

/** The slots for the config that an edit at `path` leads to. */
export function slotsAfter({ surfaces, catalog, state }: ResolvedConfig, slots: Slots, path: Path): Slots {
  const key = path.at(-1);
  const isOwn = PLATFORM_SETTINGS.some((parent) => path.length === parent.length + 1 && startsWith(path, parent));
  // Writing below a misshapen section replaces it, for every platform.
  const isWellShaped = path.every((_, length) => isMapping(getIn(state.data, path.slice(0, length)) ?? EMPTY));
  if (!isOwn || !isWellShaped || key === ALL_SURFACES) return slotsFor(surfaces);

  const next = new Map(slots);
  for (const surface of surfaces) {
    if (surface === key || listKeyOf(catalog, surface) === key) next.set(surface, {});
  }
  return next;
}
