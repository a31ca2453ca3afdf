import { getIn, type Path, type Value } from '../data';
import type { ConfigDocument } from '../document';
import { entryAt, resolved, type Node } from './syntax';

/** A value or list in which a number too long for a double, such as a Discord id, is the text that spells it. */
export function exactValue({ data, syntax, text }: ConfigDocument, path: Path): Value | undefined {
  const spelt = ({ value, start, end }: Node): Value =>
    Number.isInteger(value) && !Number.isSafeInteger(value) ? text.slice(start, end) : value;
  const found = path.reduce<Node | undefined>((parent, key) => entryAt(parent, key)?.node, syntax.root);
  const node = found && resolved(found);
  if (!node) return getIn(data, path);
  return node.kind === 'list' ? node.items.map(resolved).map(spelt) : spelt(node);
}
