import { closestName } from '../catalog/closest';
import type { Path } from './data';
import { memo } from '../memo';

/**
 * Tells which of the plugin's settings a key was meant to be, when it is misspelt or stands in the wrong place.
 * Hermes takes `setings:` for a valid key, so nothing else would notice that the limits under it are gone.
 */

/** Without an English plural, so that `entry` is no further from `entries` than `setting` is from `settings`. */
const singular = (word: string): string => word.toLowerCase().replace(/ies$/u, 'y').replace(/s$/u, '');

/** The known key that a key spells, or nearly spells. The start of a longer key, such as `disabled`, is not enough. */
export function keyMeantBy(key: string, known: readonly string[]): string | undefined {
  if (known.includes(key)) return key;
  const candidates = known.map(singular).filter((each) => each.length - singular(key).length <= 2);
  const closest = closestName(singular(key), candidates);
  return known.find((each) => singular(each) === closest);
}

export interface MeantSetting {
  /** Where the setting is written. */
  readonly from: Path;
  /** Its right name, such as `allowed_tools`. */
  readonly name: string;
}

/**
 * Makes a function that finds the setting which a path leads into, however the keys on the way are spelt and whichever
 * of them are missing. `levels` is the right way, `plugins.entries.toolboard.settings`, and `names` are the settings.
 */
export function settingFinder(levels: Path, owner: string, names: readonly string[]) {
  const levelOf = memo((key: string) => keyMeantBy(key, levels));
  const nameOf = memo((key: string) => keyMeantBy(key, names));
  return (path: Path): MeantSetting | undefined => {
    if (levelOf(path[0] ?? '') === undefined) return undefined;
    // Another plugin may well have an `allowed_tools`, so a foreign key is passed only on a way that also names ours.
    let [isOurs, hasForeignKey] = [false, false];
    for (const [depth, key] of path.slice(0, levels.length + 2).entries()) {
      const level = levelOf(key);
      const name = level === undefined && (isOurs || !hasForeignKey) ? nameOf(key) : undefined;
      if (name !== undefined) return { from: path.slice(0, depth + 1), name };
      isOurs ||= level === owner;
      hasForeignKey ||= level === undefined;
    }
    return undefined;
  };
}
