import type { Mapping, Value } from '../data';
import type { Dialect } from '../dialect';

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A node's span leaves out its anchor and tag, and the comment and line break after it. */
interface Placed extends Span {
  readonly value: Value;
  readonly anchor: string | undefined;
}

export interface ScalarNode extends Placed {
  readonly kind: 'scalar';
}

export interface AliasNode extends Placed {
  readonly kind: 'alias';
  readonly target: Node;
}

export interface ListNode extends Placed {
  readonly kind: 'list';
  readonly value: readonly Value[];
  readonly flow: boolean;
  readonly items: readonly Node[];
}

export interface MapNode extends Placed {
  readonly kind: 'map';
  readonly value: Mapping;
  readonly flow: boolean;
  /** The entries as they are written, including merge keys and every copy of a repeated key. */
  readonly entries: readonly Entry[];
  /** The entry that gives each key its value, be it here or in a merged mapping. */
  readonly winners: ReadonlyMap<string, Entry>;
}

export type Node = ScalarNode | AliasNode | ListNode | MapNode;

export interface Entry {
  /** The key as text. A merge key (`<<`) has no name. */
  readonly name: string | undefined;
  readonly key: Node;
  readonly node: Node;
}

export interface Syntax {
  readonly dialect: Dialect;
  readonly root: Node;
  /** Where the comments are, in the order of the text. */
  readonly comments: readonly Span[];
  readonly lineAt: (offset: number) => number;
}

/** The characters that end a line in YAML 1.1, which PyYAML reads, but not in YAML 1.2, which the library reads. */
export const OLD_LINE_BREAK = /\r(?!\n)|[\x85\u2028\u2029]/g;

export const resolved = (node: Node): Node => (node.kind === 'alias' ? node.target : node);

export const isBlock = (node: Node): node is ListNode | MapNode => 'flow' in node && !node.flow;

export function childrenOf(node: Node): readonly Node[] {
  if (node.kind === 'map') return node.entries.flatMap((entry) => [entry.key, entry.node]);
  return node.kind === 'list' ? node.items : [];
}

export function entryAt(node: Node | undefined, key: string): Entry | undefined {
  const map = node && resolved(node);
  return map?.kind === 'map' ? map.winners.get(key) : undefined;
}

/** Where a match that starts at an offset ends; that offset if there is none. */
export function endOfMatch(sticky: RegExp, text: string, offset: number): number {
  sticky.lastIndex = offset;
  return sticky.test(text) ? sticky.lastIndex : offset;
}

/** How many elements at the front of a sorted list pass the test. */
export function countWhile<T>(sorted: readonly T[], passes: (element: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const element = sorted[middle];
    if (element !== undefined && passes(element)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lineFinder(text: string): Syntax['lineAt'] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => countWhile(starts, (start) => start <= offset);
}
