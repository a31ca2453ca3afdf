/** The item at `index`, or the first or last one if the index lies beyond that end. */
export const nearest = <Item>(items: readonly Item[], index: number): Item | undefined =>
  items[Math.max(0, Math.min(index, items.length - 1))];

/** The list after a checkbox for `item` was ticked or unticked. */
export function toggled<Item>(items: readonly Item[], item: Item, isTicked: boolean): Item[] {
  const others = items.filter((other) => other !== item);
  return isTicked ? [...others, item] : others;
}
