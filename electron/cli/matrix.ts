import { CELL, type CellState } from '../../shared/contract/cells';
import { offeredBy, type HomeSnapshot } from '../../shared/home/snapshot';
import { standingOf } from '../../shared/home/standing';
import { bundlesIn } from '../../shared/resolve/bundles';
import { countedTools } from '../../shared/resolve/reach';
import type { Resolution } from '../../shared/resolve/resolution';
import { NONE, overlaps, unionOf, type ToolSet } from '../../shared/resolve/tool-set';
import { columnSets, countOf, stateOf, type ColumnSets } from '../../shared/views/cells';
import { layoutOf, type PlacedRow } from '../../shared/views/layout';
import { surfacesOf } from '../../shared/views/surfaces';
import { requestTokens, tokensOf } from '../../shared/views/tokens';
import { print, table, tokenCount, type Span } from './output';
import { STATES } from './states';

interface Entry {
  readonly name: string;
  readonly set: ToolSet;
  readonly states: readonly CellState[];
}

/** A row, and under it the tools whose state is not the row's in some column. */
function entriesOf(
  { saved }: HomeSnapshot,
  columns: readonly ColumnSets[],
  { row, tools }: PlacedRow,
  showsAll: boolean,
): Entry[] {
  const statesOf = (set: ToolSet): CellState[] => columns.map((sets) => stateOf(sets, set));
  const states = statesOf(countedTools(saved, row));
  const isMixed = states.some((state) => state === CELL.mixed || state === CELL.mixedUnenforced);
  const isOn = states.some((state) => state === CELL.on || state === CELL.unknown);
  const opened = isMixed || (showsAll && isOn && tools.some(({ label }) => label !== row.name)) ? tools : [];
  return [
    { name: row.name, set: row.set, states },
    ...opened.map(({ label, bit }) => ({ name: `  ${label}`, set: bit, states: statesOf(bit) })),
  ];
}

/** A custom toolset is no row of the matrix: its cells say how much of its tools each column has. */
function customEntries({ saved }: HomeSnapshot, columns: readonly ColumnSets[]): Entry[] {
  const { data, registry, pluginActive } = saved;
  const names = [...bundlesIn(data).keys()].filter((name) => registry.custom.has(name) || !registry.isKnown(name));
  return names.map((name) => {
    const set = registry.gives(name);
    const states = columns.map((sets) => stateOf(sets, set));
    return { name: `${name} (custom${pluginActive ? '' : ', needs the plugin'})`, set, states };
  });
}

function rulesLine(snapshot: HomeSnapshot): string {
  const { state, version } = standingOf(snapshot);
  const rules = `Rules of Hermes ${version}${snapshot.choice.pickedBy === 'default' ? ' (assumed)' : ''}`;
  return {
    unasked: snapshot.choice.verified ? rules : `${rules}, unverified: run toolboard confirm`,
    outdated: `${rules}; the settings have changed since it was last asked`,
    confirmed: `Confirmed by Hermes ${version}`,
    differs: `As Hermes ${version} answered, which differs from Toolboard’s rules`,
  }[state];
}

/** Without a choice of columns, the platforms that the window would show. A choice also lists the tools. */
export function printMatrix(snapshot: HomeSnapshot, chosen: readonly Resolution[]): void {
  const { saved } = snapshot;
  const suggested = (): Resolution[] =>
    surfacesOf(snapshot).flatMap(({ key, suggested: isShown }) => (isShown ? saved.on(key) : []));
  const shown = chosen.length > 0 ? chosen : suggested();
  const columns = shown.map((resolution) => columnSets(snapshot, saved, resolution));
  const entries = [
    ...layoutOf(saved.inventory).rows.flatMap((placed) => entriesOf(snapshot, columns, placed, chosen.length > 0)),
    ...customEntries(snapshot, columns),
  ];
  const used = new Set(entries.flatMap(({ states }) => states).map((state) => STATES[state]));
  const cell = (state: CellState): Span => ({
    text: STATES[state][shown.length === 1 ? 'words' : 'mark'],
    style: STATES[state].style,
  });
  const total = (name: string, of: (resolution: Resolution) => string): Span[] => [
    { text: name, style: 'bold' },
    ...shown.map(of),
  ];
  const offered = (resolution: Resolution, within: ToolSet): string =>
    String(countOf(saved, offeredBy(snapshot, resolution) & within));
  const inRequest =
    shown.length === 1 ? unionOf(shown, (each) => offeredBy(snapshot, each)) & ~snapshot.deferred : NONE;
  const costOf = (set: ToolSet): Span =>
    overlaps(set, inRequest) ? { text: `${tokenCount(tokensOf(snapshot, set & inRequest))} tokens`, style: 'dim' } : '';
  const legend = Object.values(STATES)
    .filter((state) => used.has(state))
    .map(({ mark, words }) => `${mark} ${words}`);

  print([
    `${snapshot.place.configPath}${snapshot.file.exists ? '' : ' (not there: these are the defaults)'}`,
    rulesLine(snapshot),
    '',
    ...table([
      ['', ...shown.map(({ column }): Span => ({ text: column.platform, style: 'bold' }))],
      ...entries.map(({ name, set, states }) => [name, ...states.map(cell), costOf(set)]),
      [],
      total('tools offered', (resolution) => offered(resolution, ~snapshot.deferred)),
      total('behind tool_search', (resolution) => offered(resolution, snapshot.deferred)),
      total('tokens a request', (resolution) => tokenCount(requestTokens(snapshot, resolution))),
    ]),
    ...(shown.length === 1 ? [] : ['', [{ text: legend.join('   '), style: 'dim' } as const]]),
  ]);
}
