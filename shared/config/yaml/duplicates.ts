import type { Path } from '../data';
import type { DuplicateKey } from '../document';
import type { Entry, MapNode, Syntax } from './syntax';

/** Every copy of each key that is written in a mapping. */
export function copiesByName(map: MapNode): Map<string, Entry[]> {
  const copies = new Map<string, Entry[]>();
  for (const entry of map.entries) {
    if (entry.name === undefined) continue;
    const earlier = copies.get(entry.name);
    if (earlier) earlier.push(entry);
    else copies.set(entry.name, [entry]);
  }
  return copies;
}

/**
 * The keys that a mapping has more than once. Mappings inside lists, or inside a copy that Hermes ignores, are not
 * searched.
 */
export function findDuplicates({ root, lineAt }: Syntax): DuplicateKey[] {
  const found: DuplicateKey[] = [];
  const visit = (map: MapNode, parent: Path): void => {
    for (const [name, copies] of copiesByName(map)) {
      const path = [...parent, name];
      const [last, ...earlier] = copies.map(({ node }) => node).toReversed();
      if (earlier.length > 0)
        found.push({
          path,
          lines: copies.map(({ key }) => lineAt(key.start)),
          ignored: earlier.map(({ value }) => value),
        });
      if (last?.kind === 'map') visit(last, path);
    }
  };
  if (root.kind === 'map') visit(root, []);
  return found;
}
