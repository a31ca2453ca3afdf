import { MAX_NESTING } from '../limits';
import type { Item, Written, WrittenCollection, WrittenScalar } from './outline';
import { scalarAt, withFurtherLines } from './quick-scalars';
import type { Place, Run } from './runs';
import { endOfMatch, type Span } from './syntax';

const START_MARKER = /---(?=\r?\n)/y;
const ANCHOR = /&[\w-]+(?=[ \r\n])/y;
const ALIAS = /\*[\w-]+(?=[ \r\n,\]}]|$)/y;
const COMMENT = /[^\r\n]*/y;
const MAX_KEY_LENGTH = 1000;

/** One for all, as taking a stack trace costs more than most readings. */
const UNUSUAL = new Error('The quick reader does not know this form.');

/**
 * Reads the forms that nearly every config keeps to, many times faster than the library. It judges nothing:
 * at anything else, right or wrong, it stops, and leaves that item to the library.
 */
export class QuickReader {
  readonly comments: Span[] = [];
  at = 0;
  /** From the outside inwards: each collection that was begun last, and where its first and last items start. */
  private trail: { readonly collection: WrittenCollection; firstItem?: number; lastItem: number }[] = [];
  private lineStart = 0;
  /** Nothing but white space stands before `at` on its line. */
  private startsLine = true;
  /** The whole file is between brackets, as JSON is, so a tab may indent a line. */
  private isAllFlow = false;

  constructor(private readonly text: string) {}

  /** The root, if it got to the end. */
  readWhole(): Written | undefined {
    this.skipGap();
    if (this.column === 0) this.at = endOfMatch(START_MARKER, this.text, this.at);
    this.skipGap();
    if (this.column !== 0) return undefined;
    this.isAllFlow = this.text[this.at] === '{';
    const root = this.attempt((top) =>
      this.isAllFlow ? this.flow(top, -1, 0) : this.blockMap(top, this.scalar(0, false), 0),
    );
    return this.column < 0 ? root : undefined;
  }

  /** Reads items from a place on, at most to the end of their collection. */
  readFrom({ at, kind, flow, indent }: Place): void {
    this.at = at;
    this.lineStart = flow ? 0 : at - indent;
    this.startsLine = false;
    this.isAllFlow = indent < 0;
    this.attempt((top) => {
      if (flow) this.flowItems(this.open(top, kind, true, 0), indent, 0);
      else if (kind === 'list') this.blockList(top, 0);
      else this.blockMap(top, this.scalar(indent, false), 0);
    });
  }

  /** What the last reading is sure of. The last item at each level may go on in a way that it does not know. */
  runs(): Run[] {
    return this.trail.flatMap(({ collection: { kind, flow, items }, firstItem = 0, lastItem }) =>
      items.length > 1 ? { start: firstItem, end: lastItem, kind, flow, items: items.slice(0, -1) } : [],
    );
  }

  private attempt(read: (top: Item) => void): Written | undefined {
    const top: Item = { key: undefined, value: undefined };
    this.trail = [];
    try {
      read(top);
      return top.value;
    } catch (error) {
      if (error === UNUSUAL) return undefined;
      throw error;
    }
  }

  /** -1 at the end of the text, which closes every block. */
  private get column(): number {
    return this.at < this.text.length ? this.at - this.lineStart : -1;
  }

  private skipGap(): void {
    const { text } = this;
    for (let { at } = this; ; at++) {
      const character = text[at];
      if (character === '\n') {
        this.lineStart = at + 1;
        this.startsLine = true;
      } else if (character === '#' && (at === this.lineStart || text[at - 1] === ' ' || text[at - 1] === '\t')) {
        const end = endOfMatch(COMMENT, text, at);
        this.comments.push({ start: at, end });
        at = end - 1;
      } else if (character !== ' ' && character !== '\r' && !(character === '\t' && this.allowsTab())) {
        this.at = at;
        return;
      }
    }
  }

  /** In the gap that starts at `at`. A tab must not stand where a key could start. */
  private allowsTab(): boolean {
    return this.isAllFlow || (!this.startsLine && this.text[this.at - 1] !== '-');
  }

  private moveTo(offset: number): void {
    this.at = offset;
    this.startsLine = false;
    this.skipGap();
  }

  private isSign(sign: string, offset: number): boolean {
    const next = this.text[offset + 1];
    return this.text[offset] === sign && (next === ' ' || next === '\n' || next === '\r' || next === '\t' || !next);
  }

  /** Where the value starts, if this is a key. Between brackets, a quoted key needs no space after its colon. */
  private afterKey({ kind, start, end }: WrittenScalar, inFlow = false): number | undefined {
    const { text } = this;
    let colon = end;
    while (text[colon] === ' ') colon++;
    if (kind === 'block' || colon - start > MAX_KEY_LENGTH) return undefined;
    if (kind === 'quoted' && text.slice(start, end).includes('\n')) return undefined;
    return (inFlow && kind === 'quoted' ? text[colon] === ':' : this.isSign(':', colon)) ? colon + 1 : undefined;
  }

  private scalar(indent: number, inFlow: boolean): WrittenScalar {
    return scalarAt(this.text, this.at, indent, inFlow) ?? stop();
  }

  private open(holder: Item, kind: 'list' | 'map', flow: boolean, depth: number, anchor?: string) {
    if (depth >= MAX_NESTING) stop();
    const collection: WrittenCollection = { kind, flow, start: this.at, end: this.at, anchor, items: [] };
    holder.value = collection;
    this.trail[depth] = { collection, lastItem: this.at };
    return collection;
  }

  private addItem(depth: number, key: Written | undefined): Item {
    const item = { key, value: undefined };
    const step = this.trail[depth] ?? stop();
    step.collection.items.push(item);
    step.firstItem ??= this.at;
    step.lastItem = this.at;
    if (this.trail.length > depth + 1) this.trail.length = depth + 1;
    return item;
  }

  private blockMap(holder: Item, firstKey: WrittenScalar, depth: number, anchor?: string): void {
    const indent = this.column;
    this.open(holder, 'map', false, depth, anchor);
    for (let key = firstKey; ; key = this.scalar(indent, false)) {
      const from = this.afterKey(key) ?? stop();
      this.blockValue(this.addItem(depth, key), from, indent, depth + 1);
      if (this.column < indent) return;
      if (this.column > indent) stop();
    }
  }

  private blockList(holder: Item, depth: number, anchor?: string): void {
    const indent = this.column;
    this.open(holder, 'list', false, depth, anchor);
    while (this.column === indent && this.isSign('-', this.at))
      this.blockValue(this.addItem(depth, undefined), this.at + 1, indent, depth + 1);
    if (this.column > indent) stop();
  }

  /** Reads what follows a colon or a dash, up to the first sign of a later line. */
  private blockValue(item: Item, from: number, indent: number, depth: number): void {
    this.moveTo(from);
    const anchor = this.startsLine ? undefined : this.anchor();
    const isList = this.isSign('-', this.at);
    const mayOpenBlock = this.startsLine || (!item.key && !anchor);
    const isBelow = this.column > indent || (this.column === indent && isList && item.key !== undefined);
    if (!isBelow) item.value = anchor ? stop() : { kind: 'plain', start: from, end: from, text: '' };
    else if (isList && mayOpenBlock) this.blockList(item, depth, anchor);
    else if (!this.aliasOrFlow(item, indent, depth, anchor)) {
      const first = this.scalar(indent, false);
      if (mayOpenBlock && this.afterKey(first)) return this.blockMap(item, first, depth, anchor);
      if (this.startsLine) stop();
      const whole = first.kind === 'plain' ? withFurtherLines(this.text, first, indent) : first;
      this.takeScalar(item, whole ?? stop(), anchor);
    }
    if (!this.startsLine && this.column >= 0) stop();
  }

  private takeScalar(item: Item, scalar: WrittenScalar, anchor: string | undefined): void {
    item.value = anchor ? { ...scalar, anchor } : scalar;
    // A block scalar ends after its line break.
    this.moveTo(scalar.kind === 'block' ? scalar.end - 1 : scalar.end);
  }

  private anchor(): string | undefined {
    if (this.text[this.at] !== '&') return undefined;
    const name = this.text.slice(this.at + 1, endOfMatch(ANCHOR, this.text, this.at)) || stop();
    this.moveTo(this.at + 1 + name.length);
    return name;
  }

  private aliasOrFlow(item: Item, indent: number, depth: number, anchor?: string): boolean {
    const { text, at: start } = this;
    const sign = text[start];
    if (sign === '[' || sign === '{') this.flow(item, indent, depth, anchor);
    else if (sign === '*') {
      const end = endOfMatch(ALIAS, text, start);
      item.value = anchor || end === start ? stop() : { kind: 'alias', start, end, name: text.slice(start + 1, end) };
      this.moveTo(end);
    } else return false;
    return true;
  }

  private flow(holder: Item, indent: number, depth: number, anchor?: string): void {
    const isOutermost = !this.trail[depth - 1]?.collection.flow;
    const collection = this.open(holder, this.text[this.at] === '{' ? 'map' : 'list', true, depth, anchor);
    this.moveTo(this.at + 1);
    this.flowItems(collection, indent, depth);
    if (this.startsLine && this.column < indent + (isOutermost ? 0 : 1)) stop();
    if (isOutermost) this.isAllFlow = false;
    collection.end = this.at + 1;
    this.moveTo(collection.end);
  }

  private flowItems({ kind }: WrittenCollection, indent: number, depth: number): void {
    const closer = kind === 'map' ? '}' : ']';
    while (this.text[this.at] !== closer) {
      this.flowItem(kind === 'map', indent, depth);
      if (this.text[this.at] === ',' && !this.startsLine) this.moveTo(this.at + 1);
      else if (this.text[this.at] !== closer) stop();
    }
  }

  private flowItem(hasKey: boolean, indent: number, depth: number): void {
    const first = this.text[this.at];
    // What these two mean depends on the comma before them, so the library must see it.
    if (first === '#' || first === ':' || (this.startsLine && this.column <= indent)) stop();
    const key = hasKey ? this.scalar(indent, true) : undefined;
    const from = key && (this.afterKey(key, true) ?? stop());
    const item = this.addItem(depth, key);
    if (from) this.moveTo(from);
    this.startsLine &&= hasKey;
    const anchor = this.anchor();
    if (this.startsLine) stop();
    if (!this.aliasOrFlow(item, indent, depth + 1, anchor)) this.takeScalar(item, this.scalar(indent, true), anchor);
  }
}

function stop(): never {
  throw UNUSUAL;
}
