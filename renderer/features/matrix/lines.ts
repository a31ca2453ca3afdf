import type { Target } from '../../../shared/contract/intents';
import { matcherFor, rowMatcherFor } from '../../../shared/contract/search';
import type { GroupView, RowView, ToolView } from '../../../shared/contract/views';

interface SwitchLine {
  readonly id: string;
  readonly target: Target;
  /** The row's or tool's index into each column's `cells`. */
  readonly index: number;
  readonly row: RowView;
  /**
   * The row's position among the shown rows of its toolset or group. A screen reader cannot count them itself, because
   * only some are drawn.
   */
  readonly among: { readonly place: number; readonly count: number };
}

export type ToolsetLine = SwitchLine & { readonly kind: 'toolset'; readonly open: boolean };
export type ToolLine = SwitchLine & { readonly kind: 'tool'; readonly tool: ToolView };
export type TargetLine = ToolsetLine | ToolLine;
/**
 * The row that folds away the toolsets which are not set up and are off in every shown column. It takes the focus as a
 * toolset does.
 */
export interface FoldLine {
  readonly kind: 'fold';
  readonly id: string;
  readonly target: Target;
  readonly count: number;
  readonly open: boolean;
}
/** One visible row of the matrix. */
export type Line = TargetLine | FoldLine | { readonly kind: 'group'; readonly id: string; readonly group: GroupView };

export const idOf = (target: Target | undefined) => (target ? `${target.kind} ${target.name}` : 'header');

const FOLD: Target = { kind: 'toolset', name: ':folded' };

export interface Filter {
  readonly search: string;
  /** What the user opened or closed since that search was typed. */
  readonly opened: ReadonlyMap<string, boolean>;
  readonly describe: (subject: RowView | ToolView) => string;
  /** The keys of the columns that are shown. */
  readonly shown: readonly string[];
  /** If given, the rows come in one list without groups, sorted by this weight with the largest first. */
  readonly weigh?: (subject: RowView | ToolView) => number;
}

/** The tokens that a row or a tool adds to each request. */
export function costOf(subject: RowView | ToolView): number {
  const tools = 'tools' in subject ? subject.tools : [subject];
  return tools.reduce((sum, { tokens }) => sum + tokens, 0);
}

export function linesOf(groups: readonly GroupView[], { search, opened, describe, shown, weigh }: Filter): Line[] {
  const { isEmpty } = matcherFor(search);
  const matchOf = rowMatcherFor(search, describe);
  const sorted = <Subject extends RowView | ToolView>(subjects: readonly Subject[]) =>
    weigh ? subjects.toSorted((one, other) => weigh(other) - weigh(one)) : subjects;

  function find(row: RowView): Found[] {
    const match = matchOf(row);
    if (!match) return [];
    const { byName, tools: found } = match;
    const open = row.tools.length > 0 && (opened.get(row.name) ?? found.length > 0);
    return [{ row, open, tools: sorted(byName || found.length === 0 ? row.tools : found) }];
  }

  const isFolded = ({ notSetUp }: RowView) => isEmpty && notSetUp?.tickedOn.every((key) => !shown.includes(key));
  const linesOfRows = (rows: readonly RowView[]) => sorted(rows).flatMap(find).flatMap(linesOfToolset);
  const inView = (rows: readonly RowView[]) => linesOfRows(rows.filter((row) => !isFolded(row)));
  function underHeading(group: GroupView): Line[] {
    const lines = inView(group.rows);
    return lines.length > 0 ? [{ kind: 'group', id: `group ${group.id}`, group }, ...lines] : [];
  }

  const all = groups.flatMap(({ rows }) => rows);
  const folded = all.filter(isFolded);
  const open = opened.get(FOLD.name) ?? false;
  const fold: FoldLine = { kind: 'fold', id: idOf(FOLD), target: FOLD, count: folded.length, open };
  return [
    ...(weigh ? inView(all) : groups.flatMap(underHeading)),
    ...(folded.length > 0 ? [fold] : []),
    ...(open ? linesOfRows(folded) : []),
  ];
}

/** A toolset that matches the search, with those of its tools that are shown. */
interface Found {
  readonly row: RowView;
  readonly open: boolean;
  readonly tools: readonly ToolView[];
}

function linesOfToolset({ row, open, tools }: Found, place: number, siblings: readonly Found[]): TargetLine[] {
  const target = { kind: 'toolset', name: row.name } as const;
  const among = { place, count: siblings.length };
  const line: ToolsetLine = { kind: 'toolset', id: idOf(target), target, index: row.index, row, among, open };
  return open ? [line, ...tools.map((tool, at) => toolLine(row, tool, { place: at, count: tools.length }))] : [line];
}

function toolLine(row: RowView, tool: ToolView, among: SwitchLine['among']): ToolLine {
  const target = { kind: 'tool', name: tool.name } as const;
  return { kind: 'tool', id: idOf(target), target, index: tool.index, row, among, tool };
}

/** Finds a line by id among those that can take the focus, which are all but the group headings. */
export const findStop = (lines: readonly Line[], id: string) =>
  lines.find((line): line is TargetLine | FoldLine => line.id === id && line.kind !== 'group');

export function findLine(lines: readonly Line[], id: string): TargetLine | undefined {
  const line = findStop(lines, id);
  return line?.kind === 'fold' ? undefined : line;
}
