/** The messages, or the items that hold them, without those that say the same as an earlier one. */
export const withoutRepeats = <Item>(items: readonly Item[]): Item[] =>
  items.length < 2 ? [...items] : [...new Map(items.map((each) => [JSON.stringify(each), each])).values()];
