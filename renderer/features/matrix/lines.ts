import type { Target } from '../../../shared/contract/intents';
import type { GroupView, RowView, ToolView } from '../../../shared/contract/views';

interface SwitchLine {
  readonly id: string;
  readonly target: Target;
  /** Its place in each column's cells. */
  readonly index: number;
  readonly row: RowView;
  /** Among the shown rows of its toolset or group, which a screen reader cannot count while only some are drawn. */
  readonly among: { readonly place: number; readonly count: number };
}

export type ToolsetLine = SwitchLine & { readonly kind: 'toolset'; readonly open: boolean };
export type ToolLine = SwitchLine & { readonly kind: 'tool'; readonly tool: ToolView };
export type TargetLine = ToolsetLine | ToolLine;
/** One visible row of the matrix. */
export type Line = TargetLine | { readonly kind: 'group'; readonly id: string; readonly group: GroupView };

export const idOf = (target: Target | undefined) => (target ? `${target.kind} ${target.name}` : 'header');

export interface Filter {
  readonly search: string;
  /** What the user opened or closed since that search was typed. */
  readonly opened: ReadonlyMap<string, boolean>;
  readonly describe: (row: RowView) => string;
}

/** "Write file", `write-file` and `github:create_issue` all find their tool. */
const plain = (text: string) => text.toLowerCase().replace(/[\s_:-]+/g, ' ');

/** The pieces between a search's stars, as in `github:create_*`. */
function holdsInOrder(text: string, [first = '', ...rest]: readonly string[]): boolean {
  const at = text.indexOf(first);
  return at >= 0 && (rest.length === 0 || holdsInOrder(text.slice(at + first.length), rest));
}

export function linesOf(groups: readonly GroupView[], { search, opened, describe }: Filter): Line[] {
  const wanted = plain(search).trim();
  const matches = (text: string) => holdsInOrder(plain(text), wanted.split('*'));

  function find(row: RowView): Found[] {
    const found = wanted ? row.tools.filter((tool) => matches(tool.name)) : [];
    const named = matches(row.name);
    if (!named && found.length === 0 && !matches(describe(row))) return [];
    const open = row.tools.length > 0 && (opened.get(row.name) ?? found.length > 0);
    return [{ row, open, tools: named || found.length === 0 ? row.tools : found }];
  }

  return groups.flatMap((group): Line[] => {
    const lines = group.rows.flatMap(find).flatMap(linesOfToolset);
    return lines.length > 0 ? [{ kind: 'group', id: `group ${group.id}`, group }, ...lines] : [];
  });
}

/** A toolset that passes the filter, with its tools that do. */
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

export const findLine = (lines: readonly Line[], id: string) =>
  lines.find((line): line is TargetLine => line.id === id && line.kind !== 'group');
