import { columnLabel, columnLabels } from '../catalog/labels';
import { allPlatformsBut, asAllPlatforms } from '../contract/where';
import type { Message } from '../messages';
import type { Installation } from '../resolve/installation';

/** Columns for a sentence: by name, or as "all platforms" where that is shorter. */
export function placeLabels({ platforms, column }: Installation, keys: readonly string[]): Message[] {
  const summary = asAllPlatforms(keys, platforms);
  if (!summary) return columnLabels(keys.map(column));
  const { others, parts } = summary;
  const all = allPlatformsBut(others.map(column).map(columnLabel));
  return [...columnLabels(parts.map(column)), all];
}
