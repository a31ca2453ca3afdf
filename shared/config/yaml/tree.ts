import {
  isAlias,
  isMap,
  isScalar,
  type Alias,
  type Pair,
  type ParsedNode,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { asText, type Value } from '../data';
import type { Dialect } from '../dialect';
import { Fault } from './fault';
import { keyName, plainType, scalarValue } from './scalars';
import { resolved, type Entry, type MapNode, type Node, type Span, type Syntax } from './syntax';
import { Tally, type Collection } from './tally';

const STANDARD_TAG = 'tag:yaml.org,2002:';
const LIST_TAGS = ['seq', 'omap', 'pairs'];
const MAP_TAGS = ['map', 'set'];

/** Gives the library's nodes the meaning that PyYAML gives them. Aliases share their value, so nothing is expanded. */
export class TreeBuilder {
  private readonly tally = new Tally();
  /** The anchored nodes by name. One is `undefined` while it is still being built, which reveals a circular alias. */
  private readonly anchors = new Map<string, Node | undefined>();

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly lineAt: Syntax['lineAt'],
  ) {}

  /** Builds a node. A value that is left out, as in `key:`, becomes a null at `offset`. */
  build(source: ParsedNode | null, offset: number, role?: 'key' | 'merged'): Node {
    if (!source) return { kind: 'scalar', start: offset, end: offset, value: null, anchor: undefined };
    if (isAlias(source)) return this.alias(source);
    const { anchor } = source;
    if (anchor && this.anchors.has(anchor)) throw new Fault('yaml.repeatedAnchor', source.range[0]);
    if (anchor) this.anchors.set(anchor, undefined);
    const node = isScalar(source) ? this.scalar(source, role === 'key') : this.collection(source, role === 'merged');
    if (anchor) this.anchors.set(anchor, node);
    return node;
  }

  private alias({ source: name, range: [start, end] }: Alias.Parsed): Node {
    const target = this.anchors.get(name);
    if (!target) throw new Fault(this.anchors.has(name) ? 'yaml.circularAlias' : 'yaml.unknownAlias', start);
    this.tally.alias(name, start);
    return { kind: 'alias', start, end, value: target.value, anchor: undefined, target };
  }

  private collection(source: Collection, isMerged: boolean): Node {
    const tag = tagOf(source);
    if (tag && !(isMap(source) ? MAP_TAGS : LIST_TAGS).includes(tag)) throw new Fault('yaml.tag', source.range[0]);
    return this.tally.collection(source, isMerged, () => (isMap(source) ? this.map(source) : this.list(source)));
  }

  private typeOf(source: Scalar.Parsed): string {
    return tagOf(source) ?? (source.type === 'PLAIN' || source.tag ? plainType(source.source, this.dialect) : 'str');
  }

  private scalar(source: Scalar.Parsed, isKey: boolean): Node {
    const { start, end } = this.spanOf(source);
    const type = this.typeOf(source);
    // A bare `=` or `<<` is valid as a key, but PyYAML fails on either as a value.
    const isSign = type === 'merge' || type === 'value';
    const value = scalarValue(this.textOf(source), isSign && isKey ? 'str' : type);
    if (value !== undefined) return { kind: 'scalar', start, end, value, anchor: source.anchor };
    if (source.tag) throw new Fault('yaml.tag', start);
    throw new Fault(isSign ? 'yaml.needsQuotes' : 'yaml.impossibleValue', start);
  }

  /** A scalar's text. The library ends text under `|` or `>` with a line break even if the file ends without one. */
  private textOf({ source, type, range: [, end] }: Scalar.Parsed): string {
    const isCutShort = type?.startsWith('BLOCK') && end === this.text.length && !/\n *$/.test(this.text);
    return isCutShort ? source.replace(/\n$/, '') : source;
  }

  /**
   * A scalar's span, with two corrections. The library places an empty value right at the comment after it, and
   * includes the last line break in text under `|` or `>`.
   */
  private spanOf({ range: [start, end] }: Scalar.Parsed): Span {
    if (start === end) {
      while (/[ \t]/.test(this.text.charAt(end - 1))) end--;
      return { start: end, end };
    }
    if (this.text[end - 1] === '\n') end -= this.text[end - 2] === '\r' ? 2 : 1;
    return { start, end };
  }

  private list(source: YAMLSeq.Parsed): Node {
    const { anchor, range, flow = false } = source;
    const [start] = range;
    const items = source.items.map((item) => this.build(item, start));
    const end = flow ? range[1] : (items.at(-1)?.end ?? start);
    return { kind: 'list', start, end, value: items.map((item) => item.value), anchor, flow, items };
  }

  private map(source: YAMLMap.Parsed): MapNode {
    const { anchor, range, flow = false } = source;
    const [start] = range;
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
    const end = flow ? range[1] : (entries.at(-1)?.node.end ?? start);
    return { kind: 'map', start, end, value, anchor, flow, entries, winners };
  }

  private entry(pair: Pair<ParsedNode | null, ParsedNode | null>, offset: number): Entry {
    const source = pair.key;
    if (!source) throw new Fault('yaml.noKey', offset);
    const type = isScalar(source) ? this.typeOf(source) : 'str';
    const key = this.build(source, offset, 'key');
    this.checkKeyForm(source, key);
    const { value } = key;
    if (typeof value === 'object' && value !== null) throw new Fault('yaml.collectionKey', key.start);
    const name = isScalar(source) ? keyName(source.source, type, value) : asText(value);
    const isMerge = type === 'merge';
    return {
      name: isMerge ? undefined : name,
      key,
      node: this.build(pair.value, key.end, isMerge ? 'merged' : undefined),
    };
  }

  /** Rejects a key that is empty or spans lines, unless a `?` introduces it, as PyYAML does. */
  private checkKeyForm({ anchor, tag }: ParsedNode, { start, end }: Span): void {
    const isEmpty = start === end && !anchor && !tag;
    if (!isEmpty && !this.text.slice(start, end).includes('\n')) return;
    if (!this.text.slice(Math.max(start - 2, 0), start).includes('?'))
      throw new Fault(isEmpty ? 'yaml.noKey' : 'yaml.comma', start);
  }

  private rejectDuplicates(entries: readonly Entry[]): void {
    const earlier = new Map<string | undefined, Node>();
    for (const { name, key } of entries) {
      const first = earlier.get(name);
      if (first?.value === key.value)
        throw new Fault('yaml.duplicateKey', key.start, { first: this.lineAt(first.start) });
      earlier.set(name, key);
    }
  }
}

function tagOf({ tag }: ParsedNode): string | undefined {
  if (!tag || tag === '!') return undefined;
  return tag.startsWith(STANDARD_TAG) ? tag.slice(STANDARD_TAG.length) : `!${tag}`;
}

/** The mappings that a merge key brings in. Where several have the same key, the first one's value counts. */
export function mergedMaps({ key, node }: Entry): MapNode[] {
  const merged = resolved(node);
  return (merged.kind === 'list' ? merged.items.map(resolved) : [merged]).map((map) => {
    if (map.kind !== 'map') throw new Fault('yaml.merge', key.start);
    return map;
  });
}
