// A number too long for a double, such as a Discord id, is read as the text that spells it.
import { getIn, type Path, type Value } from '../data';
import type { ConfigDocument } from '../document';
import { entryAt, resolved, type Node } from './syntax';

const spelt = (text: string, { value, start, end }: Node): Value =>
  Number.isInteger(value) && !Number.isSafeInteger(value) ? text.slice(start, end) : value;

function nodeAt(root: Node, path: Path): Node | undefined {
  const found = path.reduce<Node | undefined>((parent, key) => entryAt(parent, key)?.node, root);
  return found && resolved(found);
}

export function exactValue({ data, syntax, text }: ConfigDocument, path: Path): Value | undefined {
  const node = nodeAt(syntax.root, path);
  if (!node) return getIn(data, path);
  return node.kind === 'list' ? node.items.map((item) => spelt(text, resolved(item))) : spelt(text, node);
}

/** Mends the lists under a path of a new tree, so that drafts, history and the editor all keep every digit. */
export function spellOutLists(text: string, root: Node, path: Path): void {
  const section = nodeAt(root, path);
  for (const { node } of section?.kind === 'map' ? section.winners.values() : []) {
    const list = resolved(node);
    if (list.kind !== 'list') continue;
    const values = list.items.map((item) => Object.assign(item, { value: spelt(text, resolved(item)) }).value);
    Object.assign(list.value, values);
  }
}
