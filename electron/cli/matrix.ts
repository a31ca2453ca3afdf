import { CELL, stateAt, type CellState } from '../../shared/contract/cells';
import type { ColumnConditions } from '../../shared/contract/conditions';
import type { Confirmation } from '../../shared/contract/hermes';
import type { Columns, PrintedColumn } from '../../shared/contract/reports';
import type { ReadyBoard, RowView } from '../../shared/contract/views';
import type { MessageId } from '../../shared/messages';
import { sure, type Board } from './context';
import { table, text, tokenCount, worded, type Line, type Span } from './output';
import { STATES, wordsFor } from './states';

function rulesLine(
  { state, version, label, olderRules }: Confirmation,
  { verified, pickedBy }: ReadyBoard['catalog'],
): string {
  if (state === 'differs') return text('cli.list.differs', { version });
  if (state === 'confirmed' || state === 'partial' || olderRules) return worded(label);
  return text('cli.list.rules', { version, pickedBy, state: state === 'unasked' && !verified ? 'unverified' : state });
}

/** Whether to print a row's tools under it: where they differ, and with `showsAll` also where the row is on. */
function isOpen({ name, tools }: RowView, states: readonly CellState[], showsAll: boolean): boolean {
  const isOn = states.includes(CELL.on) || states.includes(CELL.unknown);
  const isMixed = states.includes(CELL.mixed) || states.includes(CELL.mixedUnenforced);
  return isMixed || (showsAll && isOn && tools.some(({ label }) => label !== name));
}

/** Who is in a column, and what limits it besides its ticks. */
function conditionLines(
  key: string,
  { people = [], summary = [], unenforced = [] }: Partial<ColumnConditions> = {},
): Line[] {
  const lines = [
    ...(people.length > 0 ? [text('people.members', { ids: people.join(', ') })] : []),
    ...summary.map(worded),
    ...unenforced.map((kind) => text('limit.unenforced', { kind, column: key })),
  ];
  return lines.length > 0 ? ['', [{ text: key, style: 'bold' }], ...lines.map((line) => `  ${line}`)] : [];
}

/** The matrix as lines of text. If no columns are chosen, it has the platforms that the window would show. */
export async function matrixLines(
  board: Board,
  view: ReadyBoard,
  chosen: Columns,
  session?: PrintedColumn,
): Promise<Line[]> {
  const isChosen = chosen.columns.length > 0;
  const preview = session ? undefined : await sure(board.preview({ draft: [], parts: chosen.columns }));
  const limited = view.parts.filter(({ key }) => preview?.columns[key]?.customised);
  const partsOf = (platform: string) => limited.flatMap(({ key, part }) => (part?.platform === platform ? key : []));
  const columns = isChosen
    ? chosen.columns
    : view.platforms.flatMap(({ key, suggested }) => (suggested ? [key, ...partsOf(key)] : []));
  const all = preview?.columns ?? { cli: session };
  const printed = columns.flatMap((key) => (all as Record<string, PrintedColumn>)[key] ?? []);
  const { tokensAt, custom } = await sure(board.tally({ ...chosen, columns }));
  const isLocal = columns.map((key) => [...view.platforms, ...view.parts].find((each) => each.key === key)?.isLocal);
  const entry = (name: string, { index, power }: Pick<RowView, 'index' | 'power'>) => ({
    name,
    power,
    states: printed.map(({ cells }) => stateAt(cells, index)),
    asks: printed.map(({ conditions }) => conditions?.approval.all.includes(index)),
    tokens: tokensAt[index],
  });
  const entries = [
    ...view.groups
      .flatMap(({ rows }) => rows)
      .flatMap((row) => {
        const own = entry(row.name, row);
        const tools = isOpen(row, own.states, isChosen) ? row.tools : [];
        return [own, ...tools.map((tool) => entry(`  ${tool.label}`, tool))];
      }),
    ...custom.map((each) => ({ ...each, name: worded(each.name), power: undefined, asks: [] })),
  ];
  const isSingle = printed.length === 1;
  const cell = (state: CellState, isOpenShell: boolean): Span => ({
    style: isOpenShell && (state === CELL.on || state === CELL.unknown) ? 'yellow' : STATES[state].style,
    text: isSingle ? wordsFor(state) : STATES[state].mark,
  });
  const cost = (tokens?: number): Span =>
    tokens === undefined ? '' : { text: `${tokenCount(tokens)} tokens`, style: 'dim' };
  const total = (id: MessageId, of: (column: PrintedColumn) => string | number): Span[] => [
    { text: text(id), style: 'bold' },
    ...printed.map((column) => String(of(column))),
  ];
  const used = new Set(entries.flatMap(({ states }) => states));
  const legend = (Object.keys(STATES) as CellState[]).flatMap((state) =>
    used.has(state) ? `${STATES[state].mark} ${wordsFor(state)}` : [],
  );
  const path = view.place.configPath;

  return [
    view.exists ? path : text('cli.list.no-file', { path }),
    rulesLine(await sure(board.hermesStatus({})), view.catalog),
    '',
    ...table([
      ['', ...columns.map((key): Span => ({ text: key, style: 'bold' }))],
      ...entries.map(({ name, states, asks, tokens, power }) => [
        name,
        ...states.map((state, at) =>
          asks[at] ? text('approval.mark') : cell(state, power === 'shell' && !isLocal[at]),
        ),
        cost(tokens),
      ]),
      [],
      ...(printed.some(({ locked }) => locked)
        ? [total('lock.column', ({ locked }) => (locked ? text('lock.yes') : ''))]
        : []),
      total('cli.list.offered', ({ tools }) => tools),
      total('cli.list.deferred', ({ deferred }) => deferred),
      total('cli.list.tokens', ({ tokens }) => tokenCount(tokens)),
    ]),
    ...columns.flatMap((key) => conditionLines(key, preview?.columns[key]?.conditions)),
    ...(isSingle ? [] : ['', [{ text: legend.join('   '), style: 'dim' } as const]]),
  ];
}
