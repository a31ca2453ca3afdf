import { diffArrays } from 'diff';

/** The search is quadratic in the number of moved elements. Past this many, nothing counts as kept. */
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

/** What only one side has cannot be kept, and leaving it out keeps the search short. */
function sharedWith(own: readonly string[], other: readonly string[]) {
  const present = new Set(other);
  return {
    elements: own.filter((element) => present.has(element)),
    indexes: own.flatMap((element, at) => (present.has(element) ? [at] : [])),
  };
}

/** Old elements from `from` up to `to` give way to `added`. */
export interface Replacement<T> {
  readonly from: number;
  readonly to: number;
  readonly added: readonly T[];
}

/** What happens between the kept elements. `kept` is as `align` gives it. */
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
