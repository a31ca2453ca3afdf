import { BUNDLE_PREFIX } from '../catalog/names';
import { isList, isMapping, type Value } from '../config/data';
import { ALL_SURFACES } from '../config/paths';
import type { Scene } from '../resolve/world';
import { looseNames, senseOf, switchIn, type Sense } from './loose';

export const DEFAULT_BUNDLE = `${BUNDLE_PREFIX}cli`;

/** What a setting that Hermes ignores asks for. */
export interface Wish {
  readonly sense: Sense;
  readonly names: readonly string[];
  /** Absent for every platform. */
  readonly surface?: string;
}

export function wishesIn(scene: Scene, value: Value | undefined, wish: Omit<Wish, 'names'>): Wish[] {
  if (!isMapping(value))
    return isList(value) || typeof value === 'string' ? [{ ...wish, names: looseNames(value) }] : [];
  const [on, off]: [string[], string[]] = [[], []];
  const nested = [...value].flatMap(([key, child]) => {
    const state = switchIn(child);
    if (state !== undefined) {
      (state ? on : off).push(key);
      return [];
    }
    if (key === ALL_SURFACES) return wishesIn(scene, child, wish);
    if (scene.world.surfaces.includes(key)) return wishesIn(scene, child, { ...wish, surface: key });
    const sense = senseOf(key, true);
    return sense ? wishesIn(scene, child, { ...wish, sense }) : [];
  });
  // Switches that are all on can only mean "these and no others".
  const names = wish.sense === 'only' && off.length > 0 ? off : on;
  return names.length > 0 ? [...nested, { ...wish, sense: names === off ? 'never' : wish.sense, names }] : nested;
}
