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

function spellOut(text: string, node: Node): void {
  if (node.kind === 'map') for (const entry of node.winners.values()) spellOut(text, resolved(entry.node));
  if (node.kind !== 'list') return;
  const values = node.items.map((item) => Object.assign(item, { value: spelt(text, resolved(item)) }).value);
  Object.assign(node.value, values);
}

/** Mends all lists below a path of a new tree, so that drafts, history and the editor keep every digit of an id. */
export function spellOutLists(text: string, root: Node, path: Path): void {
  const section = nodeAt(root, path);
  if (section) spellOut(text, section);
}
