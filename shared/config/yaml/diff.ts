import type { ConfigDocument, DiffLine, MaskedDiff } from '../document';
import { align } from './align';
import { maskableLines } from './mask';

const CONTEXT_LINES = 2;

interface Row {
  readonly kind: DiffLine['kind'];
  readonly at: number;
}

/**
 * The changed lines with their context. Comments and all but the tool settings are masked, since they may hold secrets.
 */
export function maskedDiff(before: ConfigDocument, after: ConfigDocument): MaskedDiff {
  if (before.text === after.text) return [];
  const [old, fresh] = [maskableLines(before), maskableLines(after)];
  return hunksOf(rowsOf(old.lines, fresh.lines)).map((hunk) =>
    hunk.map(({ kind, at }) => ({ kind, line: at + 1, text: (kind === 'removed' ? old : fresh).masked(at) })),
  );
}

function rowsOf(old: readonly string[], fresh: readonly string[]): Row[] {
  const rows: Row[] = [];
  let [oldAt, freshAt] = [0, 0];
  [...align(old, fresh), old.length].forEach((kept, at) => {
    if (kept === undefined) return;
    while (oldAt < kept) rows.push({ kind: 'removed', at: oldAt++ });
    while (freshAt < at) rows.push({ kind: 'added', at: freshAt++ });
    if (at < fresh.length) rows.push({ kind: 'same', at: freshAt++ });
    oldAt++;
  });
  return rows;
}

function hunksOf(rows: readonly Row[]): Row[][] {
  const ranges: { start: number; end: number }[] = [];
  rows.forEach(({ kind }, at) => {
    if (kind === 'same') return;
    const [start, end, last] = [Math.max(at - CONTEXT_LINES, 0), at + CONTEXT_LINES + 1, ranges.at(-1)];
    if (last && start <= last.end) last.end = end;
    else ranges.push({ start, end });
  });
  return ranges.map(({ start, end }) => rows.slice(start, end));
}
