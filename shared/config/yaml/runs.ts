import { compose } from './compose';
import { isCollection, type Item, type Outline, type Written, type WrittenCollection } from './outline';
import type { Span } from './syntax';

/** Where an item of a collection starts. `indent` is that of the innermost block collection, or -1 without one. */
export interface Place extends Pick<WrittenCollection, 'kind' | 'flow'> {
  readonly at: number;
  readonly indent: number;
}

/** Items in a row that the quick reader has read. It ends where a further item of that collection starts. */
export interface Run extends Span, Pick<WrittenCollection, 'kind' | 'flow'> {
  readonly items: readonly Item[];
}

/** Puts one short item and spaces in place of each run, so that what remains keeps its offset and its column. */
export function withStandIns(text: string, runs: readonly Run[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, kind, flow } of runs) {
    const standIn = flow ? '0,' : kind === 'list' ? '-' : '0:';
    const lastBreak = text.slice(start, end).lastIndexOf('\n');
    const lines = lastBreak < 0 ? standIn : `${standIn.padEnd(lastBreak)}\n`;
    result += text.slice(at, start) + lines.padEnd(end - start);
    at = end;
  }
  return result + text.slice(at);
}

/**
 * Has the library read what lies between the runs, which are in order. Nothing if it does not find
 * each stand-in as an item of the expected collection: then the run was not what it looked like.
 */
export function composeAround(text: string, runs: readonly Run[], comments: readonly Span[]): Outline | undefined {
  const rest = withStandIns(text, runs);
  const outline = compose(rest);
  let next = 0;

  function graft(written: Written | undefined): void {
    if (!isCollection(written) || next === runs.length) return;
    written.items = written.items.flatMap((item) => {
      const run = runs[next];
      if (run && standsIn(item, written, run)) {
        next++;
        return run.items;
      }
      graft(item.key);
      graft(item.value);
      return item;
    });
  }

  graft(outline.root);
  if (next < runs.length) return undefined;
  const skipped = comments.filter(({ start }) => rest[start] !== '#');
  return { ...outline, comments: [...skipped, ...outline.comments].toSorted((a, b) => a.start - b.start) };
}

function standsIn({ key, value }: Item, { kind, flow }: WrittenCollection, run: Run): boolean {
  const first = key ?? value;
  const isInside = first?.kind === 'plain' && first.start >= run.start && first.end < run.end;
  return isInside && kind === run.kind && flow === run.flow;
}
