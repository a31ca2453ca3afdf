import { compose, checkBeginning } from './compose';
import { isCollection, type Outline, type Written } from './outline';
import { QuickReader } from './quick-reader';
import { skim } from './skim';
import type { Span } from './syntax';

/** A mistake is nearly always where the quick reader stopped, so the library looks this far first. */
const LOOKAHEAD = 8192;

/** Reads quickly as far as that goes, and has the library read the rest. */
export function readOutline(text: string): Outline {
  const quick = new QuickReader(text);
  if (quick.read()) return { root: quick.top.value, comments: quick.comments };

  const done = quick.trail.flatMap(({ collection: { start, flow, items }, lastItem }) =>
    items.length > 1 ? { start: flow ? start + 1 : start, end: lastItem } : [],
  );
  const rest = blanked(text, done);
  if (text.length - quick.at > 4 * LOOKAHEAD) {
    checkBeginning(rest.slice(0, quick.at + LOOKAHEAD));
    skim(text);
  }
  const { root, comments, irregularity } = compose(rest);

  let counterpart: Written | undefined = root;
  for (const { collection } of quick.trail) {
    // They differ only where a collection turned out to be a key, which Hermes rejects.
    if (!isCollection(counterpart) || counterpart.kind !== collection.kind) break;
    const next: Written | undefined = counterpart.items[0]?.value;
    counterpart.start = collection.start;
    counterpart.items = collection.items.slice(0, -1).concat(counterpart.items);
    counterpart = next;
  }
  const skipped = quick.comments.filter(({ start }) => rest[start] !== '#');
  return { root, comments: [...skipped, ...comments].toSorted((a, b) => a.start - b.start), irregularity };
}

/** Puts spaces in place of these spans, so that what remains keeps its offset and its column. */
function blanked(text: string, spans: readonly Span[]): string {
  let [result, at] = ['', 0];
  for (const { start, end } of spans) {
    const lastBreak = text.lastIndexOf('\n', end - 1);
    const lines = lastBreak < start ? '' : `${' '.repeat(lastBreak - start)}\n`;
    result += text.slice(at, start) + lines.padEnd(end - start);
    at = end;
  }
  return result + text.slice(at);
}
