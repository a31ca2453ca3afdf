import { mappingAt, type Mapping } from '../data';
import { PATHS } from '../paths';
import { align, gapsOf } from './align';

/**
 * The new name of each custom toolset whose place in the mapping another name has taken.
 * Other keys name a platform or a server, and a comment on one is not about the next.
 */
export function renamesBetween(before: Mapping, after: Mapping): Map<string, string> {
  const namesIn = (data: Mapping) => [...mappingAt(data, PATHS.customToolsets).keys()];
  const [old, fresh] = [namesIn(before), namesIn(after)];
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
