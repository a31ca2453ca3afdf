import type { Replacement } from './align';
import type { Splicer } from './splicer';
import { isBlock, type Entry, type ListNode, type MapNode, type Node } from './syntax';

/**
 * Whether a node ends in text under `|` or `>`. What follows such text needs care: an indented comment would become
 * part of it, and adding a line break after it would change its value.
 */
function endsInBlockScalar(source: Splicer, node: Node | undefined): boolean {
  if (!node) return false;
  if (isBlock(node))
    return endsInBlockScalar(source, node.kind === 'list' ? node.items.at(-1) : node.entries.at(-1)?.node);
  return node.end > node.start && /[|>]/.test(source.text.charAt(node.start));
}

export function editBlockList(source: Splicer, list: ListNode, gaps: readonly Replacement<string>[]): void {
  const dashOf = (at: number) => {
    const previous = list.items[at - 1];
    return previous ? source.nextToken(previous.end) : list.start;
  };
  const indent = source.column(list.start);
  const prefix = ' '.repeat(indent) + (/^- +(?=[^\s#])/.exec(source.slice(list))?.[0] ?? '- ');
  for (const { from, to, added } of gaps) {
    list.items.slice(from, to).forEach(({ end }, at) => source.removeLines({ start: dashOf(from + at), end }));
    const previous = list.items[to - 1];
    const lines = added.map((text) => prefix + text);
    source.insertLines(previous ? source.nextLine(previous.end) : source.startWithComments(list.start), lines);
  }
}

export function editBlockMap(
  source: Splicer,
  map: MapNode,
  removed: ReadonlySet<Entry>,
  added: readonly string[],
): void {
  const indent = source.indentAt(map.start);
  let lastKept: Entry | undefined;
  for (const entry of map.entries) {
    const span = { start: entry.key.start, end: entry.node.end };
    if (removed.has(entry)) source.removeLines(span, endsInBlockScalar(source, lastKept?.node) ? indent : Infinity);
    else lastKept = entry;
  }
  // A file that loses its last key and has a `...` line needs `{}`, since PyYAML rejects that marker with nothing
  // before it.
  const isBare = !lastKept && added.length === 0 && source.text.startsWith('...', source.nextToken(map.end));
  if (isBare) source.insertLines(source.nextLine(map.end), ['{}']);
  if (added.length === 0) return;
  const mustStayLast = lastKept?.node.end === source.originalLength && endsInBlockScalar(source, lastKept.node);
  const at =
    lastKept && mustStayLast ? source.startWithComments(lastKept.key.start) : endOfSection(source, map.end, indent);
  source.insertLines(at, added);
}

/**
 * Where a mapping's new keys go: below the comments after its last value, which are often its commented-out settings.
 */
function endOfSection(source: Splicer, offset: number, indent: number): number {
  let end = source.nextLine(offset);
  for (const comment of source.commentsIn(end, source.nextToken(end))) {
    if (source.column(comment.start) < indent) break;
    end = source.nextLine(comment.start);
  }
  return end;
}

/**
 * Replaces the value of a key or of a list item. `from` is the offset after its colon or dash. `rest` goes on that
 * line, and `below` on the lines under it.
 */
export function replaceInBlock(
  source: Splicer,
  from: number,
  node: Node,
  rest: string,
  below: readonly string[],
): void {
  const lineEnd = source.lineEnd(from);
  const [comment] = source.commentsIn(from, lineEnd);
  const end = Math.max(from, Math.min(node.end, source.trimBack(comment?.start ?? lineEnd)));
  const spacing = /^[ \t]*/.exec(source.text.slice(from, end))?.[0] || ' ';
  source.replace(from, end, rest && spacing + rest);
  if (node.end > lineEnd) source.removeLines({ start: source.nextLine(from), end: node.end });
  source.insertLines(source.nextLine(node.end), below);
}

/** Writes the first keys of a file that has none, in place of any `{}` or `null` in it. */
export function fillEmptyFile(source: Splicer, root: Node, lines: readonly string[]): void {
  if (root.start === root.end) {
    const endMarker = source.text.search(/^\.\.\./m);
    source.insertLines(endMarker < 0 ? source.text.length : endMarker, lines);
  } else if (source.startsLine(root.start)) {
    source.removeLines(root);
    source.insertLines(source.nextLine(root.end), lines);
  } else {
    replaceInBlock(source, source.trimBack(root.start), root, '', lines);
  }
}
