import { EMPTY, getIn, isMapping, type Path } from '../config/data';
import { ALL_SURFACES, PATHS, PLATFORM_SETTINGS, startsWith } from '../config/paths';
import { listKeyOf, type Resolution } from './surface';
import type { Scene, World } from './world';

/** Where each surface's resolution is kept. Scenes in which a surface must resolve alike share its slot. */
export type Slots = ReadonlyMap<string, { resolution?: Resolution }>;

/** Whether the names that each list turns on stay the same, since these settings only take away afterwards. */
export const keepsNames = (path: Path): boolean =>
  [PATHS.disabled, PATHS.pluginEntry].some((setting) => startsWith(path, setting));

export const slotsFor = ({ surfaces }: World): Slots => new Map(surfaces.map((surface) => [surface, {}]));

/** The slots for the scene that an edit at `path` leads to. */
export function slotsAfter({ world, state }: Scene, slots: Slots, path: Path): Slots {
  const key = path.at(-1);
  const isOwn = PLATFORM_SETTINGS.some((parent) => path.length === parent.length + 1 && startsWith(path, parent));
  // Writing below a misshapen section replaces it, for every platform.
  const isWellShaped = path.every((_, length) => isMapping(getIn(state.data, path.slice(0, length)) ?? EMPTY));
  if (!isOwn || !isWellShaped || key === ALL_SURFACES) return slotsFor(world);

  const next = new Map(slots);
  for (const surface of world.surfaces) {
    if (surface === key || listKeyOf(world.catalog, surface) === key) next.set(surface, {});
  }
  return next;
}
