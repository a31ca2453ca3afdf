import { asText, type Value } from '../data';
import type { Dialect } from '../document';
import { Fault } from './fault';
import { isScalar } from './outline';
import type { Item, Written, WrittenAlias, WrittenCollection, WrittenScalar } from './outline';
import { keyName, plainType, scalarValue } from './scalars';
import { resolved, type Entry, type MapNode, type Node, type Span, type Syntax } from './syntax';
import { Tally } from './tally';

const STANDARD_TAG = 'tag:yaml.org,2002:';
const LIST_TAGS = ['seq', 'omap', 'pairs'];
const MAP_TAGS = ['map', 'set'];

/** Gives an outline the meaning that PyYAML gives it. Aliases share their value, so nothing is expanded. */
export class TreeBuilder {
  readonly tally = new Tally();
  /** An anchor is `undefined` while its value is still being read. */
  private readonly anchors = new Map<string, Node | undefined>();

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly lineAt: Syntax['lineAt'],
  ) {}

  /** `offset` places a value that is left out altogether. */
  build(source: Written | undefined, offset: number, isMerged = false): Node {
    if (!source) return { kind: 'scalar', start: offset, end: offset, value: null, anchor: undefined };
    if (source.kind === 'alias') return this.alias(source);
    const { anchor } = source;
    if (anchor && this.anchors.has(anchor)) throw new Fault('yaml.repeatedAnchor', source.start);
    if (anchor) this.anchors.set(anchor, undefined);
    const node = isScalar(source) ? this.scalar(source) : this.collection(source, isMerged);
    if (anchor) this.anchors.set(anchor, node);
    return node;
  }

  private alias({ name, start, end }: WrittenAlias): Node {
    const target = this.anchors.get(name);
    if (!target) throw new Fault(this.anchors.has(name) ? 'yaml.circularAlias' : 'yaml.unknownAlias', start);
    this.tally.addAlias(name, start);
    return { kind: 'alias', start, end, value: target.value, anchor: undefined, target };
  }

  private collection(source: WrittenCollection, isMerged: boolean): Node {
    const { kind, start, anchor, items } = source;
    const tag = tagOf(source);
    if (tag && !(kind === 'list' ? LIST_TAGS : MAP_TAGS).includes(tag)) throw new Fault('yaml.tag', start);
    this.tally.enter(start, { anchor, isMerged });
    this.tally.addItems(items.length);
    const node = kind === 'map' ? this.map(source) : this.list(source);
    this.tally.leave();
    return node;
  }

  private typeOf(source: WrittenScalar): string {
    return tagOf(source) ?? (source.kind === 'plain' || source.tag ? plainType(source.text, this.dialect) : 'str');
  }

  private scalar(source: WrittenScalar): Node {
    const { start, end } = this.spanOf(source);
    const type = this.typeOf(source);
    const value = scalarValue(this.textOf(source), type);
    if (value !== undefined) return { kind: 'scalar', start, end, value, anchor: source.anchor };
    if (source.tag) throw new Fault('yaml.tag', start);
    throw new Fault(type === 'merge' || type === 'value' ? 'yaml.needsQuotes' : 'yaml.impossibleValue', start);
  }

  /** The library ends a block scalar with a line break even where the file has none. */
  private textOf({ text, kind, end }: WrittenScalar): string {
    const isCutShort = kind === 'block' && end === this.text.length && !/\n *$/.test(this.text);
    return isCutShort ? text.replace(/\n$/, '') : text;
  }

  /** The library puts an empty value against the comment after it, and a line break into a block scalar. */
  private spanOf({ start, end }: WrittenScalar): Span {
    if (start === end) {
      while (/[ \t]/.test(this.text.charAt(end - 1))) end--;
      return { start: end, end };
    }
    if (this.text[end - 1] === '\n') end -= this.text[end - 2] === '\r' ? 2 : 1;
    return { start, end };
  }

  private list(source: WrittenCollection): Node {
    const { anchor, start, flow } = source;
    const items = source.items.map((item) => this.build(item.value, start));
    const end = flow ? source.end : (items.at(-1)?.end ?? start);
    return { kind: 'list', start, end, value: items.map((item) => item.value), anchor, flow, items };
  }

  private map(source: WrittenCollection): MapNode {
    const { anchor, start, flow } = source;
    const entries = source.items.map((pair) => this.entry(pair, start));
    if (this.dialect === 'ruamel') this.rejectDuplicates(entries);

    // Later assignments win: own keys over merged ones, and a later merge key over an earlier one.
    const winners = new Map<string, Entry>();
    for (const entry of entries) {
      if (entry.name !== undefined) continue;
      for (const merged of mergedMaps(entry).toReversed())
        merged.winners.forEach((one, name) => winners.set(name, one));
    }
    for (const entry of entries) if (entry.name !== undefined) winners.set(entry.name, entry);

    const value = new Map<string, Value>();
    winners.forEach((entry, name) => value.set(name, entry.node.value));
    const end = flow ? source.end : (entries.at(-1)?.node.end ?? start);
    return { kind: 'map', start, end, value, anchor, flow, entries, winners };
  }

  private entry(pair: Item, offset: number): Entry {
    const source = pair.key;
    if (!source) throw new Fault('yaml.noKey', offset);
    const type = isScalar(source) ? this.typeOf(source) : 'str';
    // `=` is a valid key and `<<` a special one, though neither is a valid value.
    const isSign = type === 'merge' || type === 'value';
    const key = this.build(isSign ? { ...source, tag: `${STANDARD_TAG}str` } : source, offset);
    this.checkKeyForm(source, key);
    const { value } = key;
    if (typeof value === 'object' && value !== null) throw new Fault('yaml.collectionKey', key.start);
    const name = isScalar(source) ? keyName(source.text, type, value) : asText(value);
    const isMerge = type === 'merge';
    return { name: isMerge ? undefined : name, key, node: this.build(pair.value, key.end, isMerge) };
  }

  /** PyYAML takes a key that is empty or spans lines only after a question mark. */
  private checkKeyForm({ anchor, tag }: Written, { start, end }: Span): void {
    const isEmpty = start === end && !anchor && !tag;
    if (!isEmpty && !this.text.slice(start, end).includes('\n')) return;
    if (!this.text.slice(Math.max(start - 2, 0), start).includes('?'))
      throw new Fault(isEmpty ? 'yaml.noKey' : 'yaml.comma', start);
  }

  private rejectDuplicates(entries: readonly Entry[]): void {
    const seen = new Map<string | undefined, Node>();
    for (const { name, key } of entries) {
      const first = seen.get(name);
      if (first?.value === key.value)
        throw new Fault('yaml.duplicateKey', key.start, { first: this.lineAt(first.start) });
      seen.set(name, key);
    }
  }
}

function tagOf({ tag }: Written): string | undefined {
  if (!tag || tag === '!') return undefined;
  return tag.startsWith(STANDARD_TAG) ? tag.slice(STANDARD_TAG.length) : `!${tag}`;
}

/** The mappings that a merge key brings in. The first that has a key wins. */
export function mergedMaps({ key, node }: Entry): MapNode[] {
  const merged = resolved(node);
  return (merged.kind === 'list' ? merged.items.map(resolved) : [merged]).map((map) => {
    if (map.kind !== 'map') throw new Fault('yaml.merge', key.start);
    return map;
  });
}
