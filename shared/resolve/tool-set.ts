/**
 * A set of tools: one bit for each tool of the inventory. Being a value, it is compared with `===`,
 * and the planner can try hundreds of lists within a frame.
 */
export type ToolSet = bigint;

export const NONE: ToolSet = 0n;

export const overlaps = (a: ToolSet, b: ToolSet): boolean => (a & b) !== NONE;
export const covers = (whole: ToolSet, part: ToolSet): boolean => (part & ~whole) === NONE;

export function unionOf<Item>(items: Iterable<Item>, toolsOf: (item: Item) => ToolSet): ToolSet {
  let union = NONE;
  for (const item of items) union |= toolsOf(item);
  return union;
}

export const sizeOf = (set: ToolSet): number => (set === NONE ? 0 : set.toString(2).replaceAll('0', '').length);

/** A test by position, much quicker than `overlaps` when asked for every tool. */
export function membership(set: ToolSet): (position: number) => boolean {
  const digits = set.toString(2);
  return (position) => digits[digits.length - 1 - position] === '1';
}
