/**
 * A set of tools: one bit for each tool of the inventory. Being a value, it is compared with `===`,
 * and the planner can try hundreds of lists within a frame.
 */
export type ToolSet = bigint;

export const NONE: ToolSet = 0n;

export const overlaps = (a: ToolSet, b: ToolSet): boolean => (a & b) !== NONE;
export const covers = (whole: ToolSet, part: ToolSet): boolean => (part & whole) === part;

export function unionOf<Item>(items: Iterable<Item>, toolsOf: (item: Item) => ToolSet): ToolSet {
  let union = NONE;
  for (const item of items) union |= toolsOf(item);
  return union;
}

/** In rising order. It reads the set's digits once, where arithmetic would copy thousands of bits for each tool. */
export function positionsIn(set: ToolSet): number[] {
  const digits = set.toString(16);
  const positions: number[] = [];
  for (let end = digits.length, first = 0; end > 0; end -= 4, first += 16) {
    let word = Number.parseInt(digits.slice(Math.max(0, end - 4), end), 16);
    for (let position = first; word > 0; word >>= 1, position++) if (word & 1) positions.push(position);
  }
  return positions;
}

export const sizeOf = (set: ToolSet): number => set.toString(2).replaceAll('0', '').length;

/** A test by position, much quicker than `overlaps` when asked for every tool. */
export function membership(set: ToolSet): (position: number) => boolean {
  const digits = set.toString(2);
  return (position) => position < digits.length && digits[digits.length - 1 - position] === '1';
}
