import { MAX_NESTING } from '../limits';
import type { Item, Written, WrittenCollection, WrittenScalar } from './outline';
import { scalarAt, withFurtherLines } from './quick-scalars';
import { endOfMatch, type Span } from './syntax';

const START_MARKER = /---(?=\r?\n)/y;
const ANCHOR = /&[\w-]+(?=[ \r\n])/y;
const ALIAS = /\*[\w-]+(?=[ \r\n,\]}]|$)/y;
const COMMENT = /[^\r\n]*/y;
const MAX_KEY_LENGTH = 1000;

class Unusual extends Error {}

/**
 * Reads the forms that nearly every config keeps to, many times faster than the library. It judges nothing:
 * at anything else, right or wrong, it stops, and the library goes on from there.
 */
export class QuickReader {
  readonly top: Item = { key: undefined, value: undefined };
  readonly comments: Span[] = [];
  /** From the root inwards: each collection that was begun last, and where its last item starts. */
  readonly trail: { readonly collection: WrittenCollection; lastItem: number }[] = [];
  at = 0;
  private lineStart = 0;
  /** Nothing but white space stands before `at` on its line. */
  private startsLine = true;

  constructor(private readonly text: string) {}

  /** Whether it got to the end. */
  read(): boolean {
    try {
      this.skipGap();
      if (this.column === 0) this.at = endOfMatch(START_MARKER, this.text, this.at);
      this.skipGap();
      if (this.column > 0) return false;
      const key = this.column === 0 ? scalarAt(this.text, this.at, 0, false) : undefined;
      if (key && this.isKey(key)) this.blockMap(this.top, key, 0, undefined);
      return this.top.value !== undefined && this.column < 0;
    } catch (error) {
      if (error instanceof Unusual) return false;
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
      } else if (character === '#' && (at === this.lineStart || text[at - 1] === ' ')) {
        const end = endOfMatch(COMMENT, text, at);
        this.comments.push({ start: at, end });
        at = end - 1;
      } else if (character !== ' ' && character !== '\r') {
        this.at = at;
        return;
      }
    }
  }

  private moveTo(offset: number): void {
    this.at = offset;
    this.startsLine = false;
    this.skipGap();
  }

  private isSign(sign: string, offset: number): boolean {
    const next = this.text[offset + 1];
    return this.text[offset] === sign && (next === ' ' || next === '\n' || next === '\r' || next === undefined);
  }

  private isKey({ kind, start, end }: WrittenScalar): boolean {
    if (kind === 'block' || !this.isSign(':', end) || end - start > MAX_KEY_LENGTH) return false;
    return kind === 'plain' || !this.text.slice(start, end).includes('\n');
  }

  private scalar(indent: number, inFlow: boolean): WrittenScalar {
    return scalarAt(this.text, this.at, indent, inFlow) ?? stop();
  }

  private open(holder: Item, kind: 'list' | 'map', flow: boolean, depth: number, anchor: string | undefined) {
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
    step.lastItem = this.at;
    if (this.trail.length > depth + 1) this.trail.length = depth + 1;
    return item;
  }

  private blockMap(holder: Item, firstKey: WrittenScalar, depth: number, anchor: string | undefined): void {
    const indent = this.column;
    this.open(holder, 'map', false, depth, anchor);
    for (let key = firstKey; this.isKey(key); key = this.scalar(indent, false)) {
      this.blockValue(this.addItem(depth, key), key.end + 1, indent, depth + 1);
      if (this.column < indent) return;
      if (this.column > indent) break;
    }
    stop();
  }

  private blockList(holder: Item, depth: number, anchor: string | undefined): void {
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
      if (mayOpenBlock && this.isKey(first)) return this.blockMap(item, first, depth, anchor);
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

  private aliasOrFlow(item: Item, indent: number, depth: number, anchor: string | undefined): boolean {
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

  private flow(holder: Item, indent: number, depth: number, anchor: string | undefined): void {
    const isMap = this.text[this.at] === '{';
    const closer = isMap ? '}' : ']';
    const isOutermost = !this.trail[depth - 1]?.collection.flow;
    const collection = this.open(holder, isMap ? 'map' : 'list', true, depth, anchor);
    do {
      this.moveTo(this.at + 1);
      if (this.text[this.at] === closer) break;
      this.flowItem(isMap, indent, depth);
    } while (this.text[this.at] === ',' && !this.startsLine);
    if (this.text[this.at] !== closer || (this.startsLine && this.column < indent + (isOutermost ? 0 : 1))) stop();
    collection.end = this.at + 1;
    this.moveTo(collection.end);
  }

  private flowItem(hasKey: boolean, indent: number, depth: number): void {
    const first = this.text[this.at];
    // What these two mean depends on the comma before them, so the library must see it.
    if (first === '#' || first === ':' || (this.startsLine && this.column <= indent)) stop();
    const key = hasKey ? this.scalar(indent, true) : undefined;
    if (key && !this.isKey(key)) stop();
    const item = this.addItem(depth, key);
    if (key) this.moveTo(key.end + 1);
    this.startsLine &&= hasKey;
    const anchor = this.anchor();
    if (this.startsLine) stop();
    if (!this.aliasOrFlow(item, indent, depth + 1, anchor)) this.takeScalar(item, this.scalar(indent, true), anchor);
  }
}

function stop(): never {
  throw new Unusual();
}
