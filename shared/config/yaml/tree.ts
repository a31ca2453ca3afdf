import { isAlias, isMap, isScalar, isSeq } from 'yaml';
import type { Alias, Pair, ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { asText, type Value } from '../data';
import type { Dialect } from '../document';
import { MAX_ALIASED_VALUES, MAX_NESTING } from '../limits';
import { Fault } from './fault';
import { keyName, plainType, scalarValue } from './scalars';
import { resolved, type Entry, type MapNode, type Node, type Span, type Syntax } from './syntax';

const STANDARD_TAG = 'tag:yaml.org,2002:';
const LIST_TAGS = ['seq', 'omap', 'pairs'];
const MAP_TAGS = ['map', 'set'];

interface Anchored {
  readonly node: Node;
  /** Its count of values and its levels of nesting, with aliases expanded. */
  readonly size: number;
  readonly height: number;
}

/** Gives the library's tree the meaning that PyYAML gives it. Aliases share their value, so nothing is expanded. */
export class TreeBuilder {
  /** An anchor is `undefined` while its value is still being read. */
  private readonly anchors = new Map<string, Anchored | undefined>();
  private values = 0;
  private aliasedValues = 0;
  private deepest = 0;

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
    private readonly lineAt: Syntax['lineAt'],
  ) {}

  /** `offset` places a value that is left out altogether. */
  build(source: ParsedNode | null, offset: number, depth: number): Node {
    if (!source) return { kind: 'scalar', start: offset, end: offset, value: null, anchor: undefined };
    if (isAlias(source)) return this.alias(source, depth);
    const { anchor } = source;
    if (!anchor) return this.content(source, depth);

    if (this.anchors.has(anchor)) throw new Fault('yaml.repeatedAnchor', source.range[0]);
    this.anchors.set(anchor, undefined);
    const { values, deepest } = this;
    this.deepest = depth;
    const node = this.content(source, depth);
    this.anchors.set(anchor, { node, size: this.values - values, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return node;
  }

  private reach(depth: number, offset: number): void {
    if (depth > MAX_NESTING) throw new Fault('yaml.tooDeep', offset, { limit: MAX_NESTING });
    this.deepest = Math.max(this.deepest, depth);
  }

  private alias({ source: name, range: [start, end] }: Alias.Parsed, depth: number): Node {
    const anchored = this.anchors.get(name);
    if (!anchored) throw new Fault(this.anchors.has(name) ? 'yaml.circularAlias' : 'yaml.unknownAlias', start);
    this.reach(depth + anchored.height, start);
    this.values += anchored.size;
    this.aliasedValues += anchored.size;
    if (this.aliasedValues > MAX_ALIASED_VALUES)
      throw new Fault('yaml.tooManyAliases', start, { limit: MAX_ALIASED_VALUES });
    return { kind: 'alias', start, end, value: anchored.node.value, anchor: undefined, target: anchored.node };
  }

  private content(source: Exclude<ParsedNode, Alias.Parsed>, depth: number): Node {
    this.values++;
    if (isScalar(source)) return this.scalar(source);
    const tag = tagOf(source);
    if (tag && !(isSeq(source) ? LIST_TAGS : MAP_TAGS).includes(tag)) throw new Fault('yaml.tag', source.range[0]);
    this.reach(depth + 1, source.range[0]);
    return isMap(source) ? this.map(source, depth + 1) : this.list(source, depth + 1);
  }

  private typeOf(source: Scalar.Parsed): string {
    return tagOf(source) ?? (source.type === 'PLAIN' || source.tag ? plainType(source.source, this.dialect) : 'str');
  }

  private scalar(source: Scalar.Parsed): Node {
    const { start, end } = this.spanOf(source);
    const type = this.typeOf(source);
    const value = scalarValue(this.textOf(source), type);
    if (value !== undefined) return { kind: 'scalar', start, end, value, anchor: source.anchor };
    if (source.tag) throw new Fault('yaml.tag', start);
    throw new Fault(type === 'merge' || type === 'value' ? 'yaml.needsQuotes' : 'yaml.impossibleValue', start);
  }

  /** The library ends a block scalar with a line break even where the file has none. */
  private textOf({ source, type, range }: Scalar.Parsed): string {
    const isCutShort = type?.startsWith('BLOCK') && range[1] === this.text.length && !/\n *$/.test(this.text);
    return isCutShort ? source.replace(/\n$/, '') : source;
  }

  /** The library puts an empty value against the comment after it, and a line break into a block scalar. */
  private spanOf({ range: [start, end] }: Scalar.Parsed): Span {
    if (start === end) {
      while (/[ \t]/.test(this.text.charAt(end - 1))) end--;
      return { start: end, end };
    }
    if (this.text[end - 1] === '\n') end -= this.text[end - 2] === '\r' ? 2 : 1;
    return { start, end };
  }

  private list(source: YAMLSeq.Parsed, depth: number): Node {
    const { anchor, range, flow = false } = source;
    const items = source.items.map((item) => this.build(item, range[0], depth));
    const end = flow ? range[1] : (items.at(-1)?.end ?? range[0]);
    return { kind: 'list', start: range[0], end, value: items.map((item) => item.value), anchor, flow, items };
  }

  private map(source: YAMLMap.Parsed, depth: number): MapNode {
    const { anchor, range, flow = false } = source;
    const entries = source.items.map((pair) => this.entry(pair, range[0], depth));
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
    for (const [name, entry] of winners) value.set(name, entry.node.value);
    const end = flow ? range[1] : (entries.at(-1)?.node.end ?? range[0]);
    return { kind: 'map', start: range[0], end, value, anchor, flow, entries, winners };
  }

  private entry(pair: Pair<ParsedNode, ParsedNode | null>, offset: number, depth: number): Entry {
    const source = pair.key;
    const type = isScalar(source) ? this.typeOf(source) : 'str';
    // `=` is a valid key and `<<` a special one, though neither is a valid value.
    if (type === 'merge' || type === 'value') source.tag = `${STANDARD_TAG}str`;
    const key = this.build(source, offset, depth);
    this.checkKeyForm(source, key);
    const { value } = key;
    if (typeof value === 'object' && value !== null) throw new Fault('yaml.collectionKey', key.start);
    const name = isScalar(source) ? keyName(source.source, type, value) : asText(value);
    return { name: type === 'merge' ? undefined : name, key, node: this.build(pair.value, key.end, depth) };
  }

  /** PyYAML takes a key that is empty or spans lines only after a question mark. */
  private checkKeyForm({ anchor, tag }: ParsedNode, { start, end }: Span): void {
    if (this.text.slice(Math.max(start - 2, 0), start).includes('?')) return;
    if (start === end && !anchor && !tag) throw new Fault('yaml.noKey', start);
    if (this.text.slice(start, end).includes('\n')) throw new Fault('yaml.comma', start);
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

function tagOf({ tag }: ParsedNode): string | undefined {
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
