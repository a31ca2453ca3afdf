import { columnLabel, columnLabels } from '../catalog/labels';
import { exceptionsAmong } from '../contract/where';
import { say, type Message } from '../messages';
import type { Installation } from '../resolve/installation';

/** Naming more exceptions than this would bury the rest of the sentence. */
const MOST_EXCEPTIONS = 3;

/** Columns for a sentence: by name, or as "all platforms" where that is shorter. */
export function placeLabels({ platforms, column }: Installation, keys: readonly string[]): Message[] {
  const others = exceptionsAmong(keys, platforms);
  if (!others || others.length > MOST_EXCEPTIONS) return columnLabels(keys.map(column));
  const parts = keys.map(column).filter(({ parent }) => parent && others.includes(parent.key));
  const all = say('list.all-platforms', { count: others.length, others: others.map(column).map(columnLabel) });
  return [...columnLabels(parts), all];
}
