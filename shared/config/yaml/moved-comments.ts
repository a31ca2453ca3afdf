// A fix may move a key or a list item to another place. Its comments are taken out of the text before the edit, and
// written at the new place afterwards.
import { getIn, isList, sameValue, type Mapping, type Path } from '../data';
import type { ConfigDocument } from '../document';
import { startsWith } from '../paths';
import { replaceInBlock } from './block-edits';
import { Splicer } from './splicer';
import type { Entry, Node } from './syntax';

/** A key of a block mapping, or a name in the list under such a key. */
interface Place {
  /** Ends with the key or the name. */
  readonly path: Path;
  readonly node: Node;
  /** For a name, the entry that holds its list. */
  readonly listEntry?: Entry;
}

export interface MovedComments {
  readonly to: Place['path'];
  readonly isItem: boolean;
  readonly above: readonly string[];
  /** With the spaces before it. Empty if there is none. */
  readonly beside: string;
}

function placesIn(node: Node, path: Path = []): Place[] {
  if (node.kind !== 'map' || node.flow) return [];
  return node.entries.flatMap((entry) => {
    if (entry.name === undefined || node.winners.get(entry.name) !== entry) return [];
    const own = [...path, entry.name];
    const items = (entry.node.kind === 'list' ? entry.node.items : []).flatMap((item) =>
      typeof item.value === 'string' ? { path: [...own, item.value], node: item, listEntry: entry } : [],
    );
    return [{ path: own, node: entry.key }, ...items, ...placesIn(entry.node, own)];
  });
}

function isIn(data: Mapping, { path, listEntry }: Place): boolean {
  if (!listEntry) return getIn(data, path) !== undefined;
  const list = getIn(data, path.slice(0, -1));
  return isList(list) && list.includes(path.at(-1) ?? '');
}

/** The one new place with the same name. Where there are several, the key above it decides. */
function destinationOf(old: Place, newPlaces: readonly Place[]): Place | undefined {
  const ofItsKind = newPlaces.filter(({ listEntry }) => !listEntry === !old.listEntry);
  const endingAlike = (steps: number) =>
    ofItsKind.filter(({ path }) => sameValue(path.slice(-steps), old.path.slice(-steps)));
  return [endingAlike(1), endingAlike(2)].find((found) => found.length === 1)?.[0];
}

/** Whether a line is about this place only. A comment after `key: [a, b]` is about the key. */
function ownsItsLine(source: Splicer, { node, listEntry }: Place): boolean {
  if (!listEntry) return true;
  const before = source.text.slice(source.lineStart(node.start), node.start);
  return /^\s*(?:- +)?$/.test(before) && /^,?\s*(?:#|$)/.test(source.text.slice(node.end, source.lineEnd(node.end)));
}

/**
 * The text of `before` without the comments of whatever `after` has at another place, and those comments. Only what
 * leaves one of the `fixedPaths` counts, since a toolset that is unticked on one platform and ticked on another has not
 * moved.
 */
export function takeMovedComments(before: ConfigDocument, after: ConfigDocument, fixedPaths: readonly Path[]) {
  const source = new Splicer(before.text, before.syntax.comments);
  const isFixed = ({ path }: Place) => fixedPaths.some((each) => startsWith(path, each) || startsWith(each, path));
  const newPlaces = placesIn(after.syntax.root).filter((place) => !isIn(before.data, place));
  const moved: MovedComments[] = [];
  for (const place of placesIn(before.syntax.root).filter(isFixed)) {
    const destination = !isIn(after.data, place) && ownsItsLine(source, place) && destinationOf(place, newPlaces);
    if (!destination || moved.some(({ to }) => to === destination.path)) continue;
    const { start } = place.node;
    const [top, lineStart, lineEnd] = [source.startWithComments(start), source.lineStart(start), source.lineEnd(start)];
    const above = source.commentsIn(top, lineStart).map((comment) => source.slice(comment));
    const codeEnd = source.trimBack(source.commentsIn(start, lineEnd)[0]?.start ?? lineEnd);
    const beside = source.text.slice(codeEnd, lineEnd).trimEnd();
    if (above.length === 0 && beside === '') continue;
    source.replace(top, lineStart, '');
    source.replace(codeEnd, lineEnd, '');
    moved.push({ to: destination.path, isItem: place.listEntry !== undefined, above, beside });
  }
  return { text: source.result(), moved };
}

/**
 * Writes each moved comment at its new place. A list such as `[a, b]` becomes a block if an item needs its own line.
 */
export function withMovedComments({ text, syntax }: ConfigDocument, moved: readonly MovedComments[]): string {
  const source = new Splicer(text, syntax.comments);
  const places = placesIn(syntax.root);
  const commentsOf = ({ path, listEntry }: Place) =>
    moved.find(({ to, isItem }) => isItem === (listEntry !== undefined) && sameValue(to, path));
  const commented = places.filter(commentsOf);
  const listsToOpen = new Set(
    commented.flatMap((place) => (ownsItsLine(source, place) ? [] : (place.listEntry ?? []))),
  );

  for (const entry of listsToOpen) {
    const indent = ' '.repeat(source.indentAt(entry.key.start) + 2);
    const lines = places
      .filter(({ listEntry }) => listEntry === entry)
      .flatMap((place) => {
        const { above = [], beside = '' } = commentsOf(place) ?? {};
        return [...above, `- ${source.slice(place.node)}${beside}`].map((line) => indent + line);
      });
    replaceInBlock(source, source.nextToken(entry.key.end) + 1, entry.node, '', lines);
  }
  for (const place of commented) {
    if (place.listEntry && listsToOpen.has(place.listEntry)) continue;
    const { above = [], beside = '' } = commentsOf(place) ?? {};
    const { start } = place.node;
    source.insertLines(
      source.lineStart(start),
      above.map((line) => source.marginAt(start) + line),
    );
    source.replace(source.lineEnd(start), source.lineEnd(start), beside);
  }
  return source.result();
}
