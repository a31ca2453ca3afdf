import { getIn, isList, isMapping, sameValue, type Mapping, type Value } from '../data';
import type { ConfigDocument } from '../document';
import { parseConfig } from './parse';
import { depthOf, REMOVED_MARK } from './removed-lines';
import { Splicer } from './splicer';
import { isBlock, type Entry, type ListNode, type Node } from './syntax';

/** A line that an earlier save removed and left a note for. `removed-lines.ts` describes these notes. */
interface RemovedLine {
  readonly start: number;
  readonly end: number;
  /** The line as it would be without the mark. */
  readonly code: string;
  readonly depth: number;
}

/** A line of a `[list]` that was removed whole, such as `terminal,  # for ops`. It comes back as an item of a block. */
const BRACKETED_ITEM = /^([\w"'][^\s#,\]]*(?<!:))[,\]]*(\s+#.*)?$/;

function removedLinesIn(source: Splicer, from: number, to: number): RemovedLine[] {
  return source.commentsIn(from, to).flatMap((comment) => {
    const { start, end } = comment;
    if (!source.text.startsWith(REMOVED_MARK, start) || !source.startsLine(start)) return [];
    const code = source.slice(comment).slice(REMOVED_MARK.length).replace(BRACKETED_ITEM, '- $1$2');
    return { start, end, code, depth: depthOf(source.column(start), code) };
  });
}

/** The lines at the front of `lines` that are nested more deeply than `depth`. */
function nestedUnder(depth: number, lines: readonly RemovedLine[]): readonly RemovedLine[] {
  const end = lines.findIndex((line) => line.depth <= depth);
  return end < 0 ? lines : lines.slice(0, end);
}

/** The items of a list, or the keys of a mapping. */
const namesOf = (value: Value | undefined): readonly Value[] =>
  isMapping(value) ? [...value.keys()] : isList(value) ? value : [];

/** The item or the key on a removed line, if that line can be part of a collection like `wanted`. */
function nameOn({ code }: RemovedLine, wanted: Value): Value | undefined {
  const parsed = parseConfig(`parent:\n  ${code}`);
  const value = parsed.kind === 'parsed' ? getIn(parsed.document.data, ['parent']) : undefined;
  return isList(value) === isList(wanted) ? namesOf(value)[0] : undefined;
}

/**
 * Takes the mark off the removed lines of one collection whose names are wanted again. Tells whether there were any.
 */
function unmarkWanted(source: Splicer, node: Node, lines: readonly RemovedLine[], wanted: Value): boolean {
  const ownDepth = isBlock(node) ? depthOf(source.indentAt(node.start), source.slice(node)) : lines[0]?.depth;
  const present = new Set(namesOf(node.value));
  const presentAtFirst = present.size;
  for (const [at, line] of lines.entries()) {
    const name = line.depth === ownDepth ? nameOn(line, wanted) : undefined;
    if (name === undefined || present.has(name) || !namesOf(wanted).includes(name)) continue;
    present.add(name);
    // A key comes back with all its noted lines. The editor then removes those that are not wanted.
    const nextSetting = source.nextToken(line.start);
    const nested = nestedUnder(line.depth, lines.slice(at + 1)).filter(({ start }) => start < nextSetting);
    for (const { start, end, code } of [line, ...nested]) source.replace(start, end, code);
  }
  return present.size > presentAtFirst;
}

/** Takes the mark off the removed lines of a `[list]` that have a wanted item, and adds the commas that they need. */
function unmarkBetweenBrackets(source: Splicer, list: ListNode, wanted: Value): void {
  const present = new Set(list.value);
  const itemEnds = list.items.map(({ end }) => ({ end, hasComma: source.text[source.nextToken(end)] === ',' }));
  for (const comment of source.commentsIn(list.start, list.end)) {
    if (!source.text.startsWith(REMOVED_MARK, comment.start)) continue;
    const codeStart = comment.start + REMOVED_MARK.length;
    const code = source.text.slice(codeStart, comment.end).replace(/\s*(?:#.*)?$/, '');
    const parsed = parseConfig(`parent: [${code}]`);
    const names = parsed.kind === 'parsed' ? namesOf(getIn(parsed.document.data, ['parent'])) : [];
    if (names.some((name) => present.has(name)) || !names.some((name) => namesOf(wanted).includes(name))) continue;
    for (const name of names) present.add(name);
    const followsBracket = source.trimBack(comment.start) === list.start + 1;
    source.replace(followsBracket ? list.start + 1 : comment.start, codeStart, '');
    itemEnds.push({ end: codeStart + code.length, hasComma: code.endsWith(',') });
  }
  for (const { end, hasComma } of itemEnds.toSorted((a, b) => a.end - b.end).slice(0, -1))
    if (!hasComma) source.replace(end, end, ',');
}

function reinstateUnder(source: Splicer, { key, node }: Entry, wanted: Value | undefined): void {
  if (wanted === undefined || sameValue(node.value, wanted)) return;
  const isEmpty = /^(?:\[\]|\{\}|)$/.test(source.slice(node));
  if (!isEmpty && node.kind === 'list' && node.flow) return unmarkBetweenBrackets(source, node, wanted);
  if (!isEmpty && !isBlock(node)) return;
  const following = removedLinesIn(source, key.end, source.nextToken(node.end));
  const lines = nestedUnder(depthOf(source.indentAt(key.start), ''), following);
  if (unmarkWanted(source, node, lines, wanted) && isEmpty) source.replace(source.trimBack(node.start), node.end, '');
  reinstateInEntries(source, node, wanted);
}

function reinstateInEntries(source: Splicer, node: Node, wanted: Value): void {
  if (node.kind !== 'map') return;
  for (const entry of node.entries) {
    const { name } = entry;
    if (name !== undefined && node.winners.get(name) === entry) reinstateUnder(source, entry, getIn(wanted, [name]));
  }
}

/**
 * Brings back the removed lines whose item or key `data` has again, so that each returns to its comment.
 * The result is only a better starting point for the editor. Where the lines no longer fit, it is the same document.
 */
export function withLinesReinstated(document: ConfigDocument, data: Mapping): ConfigDocument {
  const { text, syntax } = document;
  const { root } = syntax;
  if (!text.includes(REMOVED_MARK) || !isBlock(root)) return document;
  const source = new Splicer(text, syntax.comments);
  unmarkWanted(source, root, removedLinesIn(source, 0, text.length), data);
  reinstateInEntries(source, root, data);
  const result = source.result();
  const parsed = result === text ? undefined : parseConfig(result, syntax.dialect);
  const fits = parsed?.kind === 'parsed' && parsed.document.duplicates.length === document.duplicates.length;
  return fits && !parsed.document.uneditable ? parsed.document : document;
}
