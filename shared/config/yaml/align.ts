import { diffArrays } from 'diff';

/** Aligning two lists takes time quadratic in the number of moved elements. Past this many, none counts as kept. */
const MAX_MOVES = 1000;

/** For each element of `after`, the index of the element of `before` that it keeps, if any. */
export function align(before: readonly string[], after: readonly string[]): (number | undefined)[] {
  const [old, fresh] = [sharedWith(before, after), sharedWith(after, before)];
  const changes = diffArrays(old.elements, fresh.elements, { maxEditLength: MAX_MOVES }) ?? [];
  const kept = new Map<number | undefined, number | undefined>();
  let [oldAt, freshAt] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added) freshAt += count;
    else if (removed) oldAt += count;
    else for (let left = count; left > 0; left--) kept.set(fresh.indexes[freshAt++], old.indexes[oldAt++]);
  }
  return after.map((_, at) => kept.get(at));
}

/**
 * The elements that both lists have, with their indexes. No other can be kept, so leaving them out shortens the search.
 */
function sharedWith(own: readonly string[], other: readonly string[]) {
  const present = new Set(other);
  return {
    elements: own.filter((element) => present.has(element)),
    indexes: own.flatMap((element, at) => (present.has(element) ? [at] : [])),
  };
}

/** The old elements from index `from` up to `to` are removed, and `added` takes their place. */
export interface Replacement<T> {
  readonly from: number;
  readonly to: number;
  readonly added: readonly T[];
}

/** The removals and additions between the kept elements of a list. `kept` is what `align` gives for it. */
export function gapsOf<T>(
  oldLength: number,
  after: readonly T[],
  kept: readonly (number | undefined)[],
): Replacement<T>[] {
  const gaps: Replacement<T>[] = [];
  let [from, firstAdded] = [0, 0];
  [...kept, oldLength].forEach((to, at) => {
    if (to === undefined) return;
    if (to > from || at > firstAdded) gaps.push({ from, to, added: after.slice(firstAdded, at) });
    [from, firstAdded] = [to + 1, at + 1];
  });
  return gaps;
}
