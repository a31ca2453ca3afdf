import { changedPaths, getIn, isList, isMapping, sameValue, type Mapping, type Value } from '../data';
import type { ConfigDocument, TextUndo } from '../document';
import { PATHS } from '../paths';
import { align } from './align';
import { privateSpanFinder } from './mask';

/** Each line with its line break, so that joining them gives the text. */
const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

function startsOf(lines: readonly string[]): number[] {
  let end = 0;
  return lines.map((line) => (end += line.length) - line.length);
}

/**
 * The recipe that turns the text of `after` back into that of `before`. It can be stored, since it spells out only
 * what a masked diff would show. Comments and all other settings are copied from `after`, by their offsets.
 * There is no recipe where the save deleted such text, as when it dropped a repeated section.
 */
export function textUndoOf(before: ConfigDocument, after: ConfigDocument): TextUndo | undefined {
  const [oldLines, newLines] = [linesOf(before.text), linesOf(after.text)];
  const [oldStarts, newStarts] = [startsOf(oldLines), startsOf(newLines)];
  const privateSpansIn = privateSpanFinder(before);
  const pieces: TextUndo['pieces'] = [];
  let copiedUpTo = 0;

  function copy(start: number, length: number): void {
    const last = pieces.at(-1);
    copiedUpTo = start + length;
    if (Array.isArray(last) && last[1] === start) last[1] = copiedUpTo;
    else pieces.push([start, copiedUpTo]);
  }

  function spellOut(start: number, end: number): void {
    if (end > start) pieces.push(before.text.slice(start, end));
  }

  for (const [index, keptAs] of align(newLines, oldLines).entries()) {
    const start = oldStarts[index] ?? 0;
    const end = oldStarts[index + 1] ?? before.text.length;
    if (keptAs !== undefined) {
      copy(newStarts[keptAs] ?? 0, end - start);
      continue;
    }
    let at = start;
    for (const span of privateSpansIn({ start, end })) {
      const text = before.text.slice(span.start, span.end);
      const ahead = after.text.indexOf(text, copiedUpTo);
      const found = ahead < 0 ? after.text.indexOf(text) : ahead;
      if (found < 0) return undefined;
      spellOut(at, span.start);
      copy(found, text.length);
      at = span.end;
    }
    spellOut(at, end);
  }
  return { length: after.text.length, pieces };
}

/** Follows the recipe, unless the text plainly is another than it was made for. The caller must check the result. */
export function undoneText(text: string, { length, pieces }: TextUndo): string | undefined {
  if (text.length !== length) return undefined;
  return pieces.map((piece) => (typeof piece === 'string' ? piece : text.slice(...piece))).join('');
}

const isBlank = (value: Value | undefined): boolean => (isMapping(value) ? value.size === 0 : (value ?? null) === null);

/**
 * Whether an undone text has the settings that a restore plans to write over `current`. History does not record two
 * things that mean nothing to Hermes, so these may differ: whether an empty section was written out, as in
 * `plugins: {}`, and the order of the plugin lists.
 */
export function hasPlannedSettings(undone: Mapping, planned: Mapping, current: Mapping): boolean {
  const sortedNames = (list: Value = null): Value => (isList(list) ? list.map(String).toSorted() : (list ?? []));
  return changedPaths(undone, planned).every((path) => {
    const [is, wanted] = [getIn(undone, path), getIn(planned, path)];
    if ([PATHS.enabledPlugins, PATHS.disabledPlugins].some((list) => sameValue(list, path)))
      return sameValue(sortedNames(is), sortedNames(wanted));
    return isMapping(getIn(current, path)) && isBlank(is) && isBlank(wanted);
  });
}
