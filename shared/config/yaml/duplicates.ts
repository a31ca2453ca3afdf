import { EMPTY, overlaid, setIn, type Mapping, type Path } from '../data';
import type { DuplicateKey } from '../document';
import type { Entry, MapNode, Node, Syntax } from './syntax';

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

/** The repeated keys that a path leads to, which leaves out those inside lists and inside ignored copies. */
export function findDuplicates({ root, lineAt }: Syntax, data: Mapping): DuplicateKey[] {
  const found: DuplicateKey[] = [];
  const visit = (map: MapNode, parent: Path): void => {
    if (map.entries.length === map.winners.size && map.entries.every(({ name }) => name !== undefined)) {
      for (const { name = '', node } of map.entries) if (node.kind === 'map') visit(node, [...parent, name]);
      return;
    }
    for (const [name, copies] of copiesByName(map)) {
      const last: Node | undefined = copies.at(-1)?.node;
      if (copies.length > 1) {
        const path = [...parent, name];
        const together = () => copies.reduce((sum, { node }) => overlaid(sum, new Map([[name, node.value]])), EMPTY);
        const lines = copies.map(({ key }) => lineAt(key.start));
        found.push({ path, lines, merged: () => setIn(data, path, together().get(name)) });
      }
      if (last?.kind === 'map') visit(last, [...parent, name]);
    }
  };
  if (root.kind === 'map') visit(root, []);
  return found;
}
