import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Draft, Intent, Target } from '../../../shared/contract/intents';
import type { GroupView, Preview, RowView } from '../../../shared/contract/views';
import { COLUMN, type Focus } from '../../state/view';
import { costOf, findLine, idOf, linesOf } from './lines';
import { move, tabStop } from './move';
import { guessColumns } from './optimistic';
import { ALARM, alarmOf, audienceOf, audiencesIn } from './risk';

const label = { id: 'text', values: { text: '' } } as const;
const row = (name: string, index: number, tools: string[]): RowView => ({
  name,
  index,
  kind: 'builtin',
  description: label,
  toolsKnown: true,
  tools: tools.map((tool, place) => ({ name: tool, label: tool, index: index + 1 + place, tokens: 1 })),
});
const groups: GroupView[] = [
  { id: 'computer', label, rows: [row('file', 0, ['read_file', 'write_file', 'patch'])] },
  { id: 'mcp', label, rows: [row('mcp-notes', 4, ['mcp_notes_add']), row('mcp-new', 6, [])] },
];
const toolset = (name: string): Target => ({ kind: 'toolset', name });
const tool = (name: string): Target => ({ kind: 'tool', name });
const DESCRIPTIONS = { 'mcp-new': 'A server', read_file: 'Reads a file.', patch: 'Altera o conteúdo de um arquivo.' };
const lines = (search = '', opened: [string, boolean][] = []) =>
  linesOf(groups, {
    search,
    opened: new Map(opened),
    shown: ['cli'],
    describe: ({ name }) => DESCRIPTIONS[name] ?? '',
  });

describe('search', () => {
  test.each([
    ['Write file', ['toolset file', 'tool write_file']],
    ['file', ['toolset file', 'tool read_file', 'tool write_file', 'tool patch']],
    ['read files', ['toolset file', 'tool read_file']],
    ['arquivos conteudo', ['toolset file', 'tool patch']],
    ['notes:add', ['toolset mcp-notes', 'tool mcp_notes_add']],
    ['notes:a*', ['toolset mcp-notes', 'tool mcp_notes_add']],
    ['server', ['toolset mcp-new']],
    ['.*', []],
  ])('%s', (search, expected) => {
    expect(lines(search).flatMap(({ kind, id }) => (kind === 'group' ? [] : [id]))).toEqual(expected);
  });
});

test('a row knows its place among those that are shown beside it', () => {
  const placeOf = (id: string, search?: string) => findLine(lines(search, [['file', true]]), id)?.among;
  expect(placeOf('toolset mcp-new')).toEqual({ place: 1, count: 2 });
  expect(placeOf('tool write_file')).toEqual({ place: 1, count: 3 });
  expect(placeOf('tool write_file', 'write')).toEqual({ place: 0, count: 1 });
});

describe('rows that are not set up', () => {
  const music = { ...row('spotify', 7, ['play']), notSetUp: { tickedOn: ['signal'] } };
  const linesWith = (filter = {}) =>
    linesOf([{ id: 'services', label, rows: [music] }, groups[0]], {
      search: '',
      opened: new Map(),
      shown: ['cli'],
      describe: () => '',
      ...filter,
    });
  const ids = (filter?) => linesWith(filter).map(({ id }) => id);

  test('are folded away, unless a shown column has them or a search finds them', () => {
    expect(ids()).toEqual(['group computer', 'toolset file', 'toolset :folded']);
    expect(ids({ shown: ['cli', 'signal'] })).toEqual([
      'group services',
      'toolset spotify',
      'group computer',
      'toolset file',
    ]);
    expect(ids({ search: 'play' })).toEqual(['group services', 'toolset spotify', 'tool play']);
  });

  test('open from any column, by keys', () => {
    const grid = { lines: linesWith(), columns: [COLUMN.name, 'cli'], pageSize: 3 };
    const { focus } = move(grid, { target: toolset('file'), column: 'cli' }, 'ArrowDown');
    expect(move(grid, focus, 'ArrowRight')).toEqual({ open: true });
    expect(ids({ opened: new Map([[focus.target.name, true]]) }).at(-1)).toBe('toolset spotify');
  });
});

test('sorted by cost, a deferred row weighs nothing', () => {
  const big = row('mcp-big', 7, ['one']);
  const deferred = { ...big, tools: [{ ...big.tools[0], tokens: 0, isDeferred: true }] };
  const all = [{ id: 'mcp', label, rows: [deferred, groups[1].rows[0]] }, groups[0]];
  const sorted = linesOf(all, { search: '', opened: new Map(), shown: [], describe: () => '', weigh: costOf });
  expect(sorted.map(({ id }) => id)).toEqual(['toolset file', 'toolset mcp-notes', 'toolset mcp-big']);
});

test.each([
  ['shell', '+++', 'user', ALARM.none],
  ['shell', '+++', 'others', ALARM.warning],
  ['shell', '+++', 'anyone', ALARM.danger],
  ['shell', '~-+', 'anyone', ALARM.none],
  ['shell', '!!!', 'anyone', ALARM.none],
  ['write-files', '+++', 'others', ALARM.none],
  ['write-files', '~+-', 'anyone', ALARM.warning],
])('a row whose first tool gives %s, with cells %s, where %s can write', (power, cells, audience, alarm) => {
  const plain = row('some', 0, ['first', 'second']);
  const line = { kind: 'toolset', row: { ...plain, power, tools: [{ ...plain.tools[0], power }, plain.tools[1]] } };
  expect(alarmOf(line, cells, audience)).toBe(alarm);
});

describe('keys', () => {
  const columns = [COLUMN.name, COLUMN.block, 'cli'];
  const grid = { lines: lines('', [['file', true]]), columns, pageSize: 3 };
  const at = (target: Target | undefined, column: string): Focus => ({ target, column });

  test.each([
    [at(tool('patch'), 'cli'), 'ArrowDown', { focus: at(toolset('mcp-notes'), 'cli') }],
    [at(toolset('file'), 'cli'), 'ArrowUp', { focus: at(undefined, 'cli') }],
    [at(toolset('file'), 'cli'), 'PageDown', { focus: at(tool('patch'), 'cli') }],
    [at(toolset('file'), 'cli'), 'Control+End', { focus: at(toolset('mcp-new'), 'cli') }],
    [at(tool('patch'), COLUMN.name), 'ArrowLeft', { focus: at(toolset('file'), COLUMN.name) }],
    [at(toolset('file'), COLUMN.name), 'ArrowLeft', { open: false }],
    [at(toolset('mcp-notes'), COLUMN.name), 'ArrowRight', { open: true }],
    [at(toolset('mcp-new'), COLUMN.name), 'ArrowRight', { focus: at(toolset('mcp-new'), COLUMN.block) }],
    [at(toolset('file'), 'cli'), 'a', undefined],
  ])('%j, %s', (focus, key, expected) => {
    expect(move(grid, focus, key)).toEqual(expected);
  });

  test('no keys lead out of the grid', () => {
    const key = fc.constantFrom('ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', 'Home', 'End');
    const staysInside = fc.property(fc.array(key), (keys) => {
      let focus = tabStop(grid, undefined);
      for (const each of keys) {
        const result = move(grid, focus, each);
        if (result && 'focus' in result) focus = result.focus;
        expect(columns).toContain(focus.column);
        expect(!focus.target || findLine(grid.lines, idOf(focus.target))).toBeTruthy();
      }
    });
    fc.assert(staysInside, { seed: 1 });
  });

  test('a hidden row hands the tab stop to the first one, in the same column', () => {
    expect(tabStop({ lines: lines(), columns }, at(tool('patch'), 'cli'))).toEqual(at(toolset('file'), 'cli'));
  });
});

describe('before the board answers', () => {
  const flip = (target: Target, on: boolean): Intent => ({ kind: 'switch', target, columns: ['cli'], on });
  function guess(cells: string, draft: Draft, answered: Draft = []) {
    const preview = {
      columns: { cli: { cells, changed: [] } },
      blocks: { cells: '', changed: [] },
    } as unknown as Preview;
    return guessColumns(groups, preview, answered, draft).get('cli')?.cells;
  }

  test('a tool makes its toolset mixed, and the last one makes it off', () => {
    expect(guess('++++--', [flip(tool('patch'), false)])).toBe('~++---');
    expect(guess('~--+--', [flip(tool('patch'), false)])).toBe('------');
  });

  test('a toolset leaves blocked tools and badges alone', () => {
    expect(guess('~!x---', [flip(toolset('file'), true)])).toBe('+!x+--');
  });

  test('only the unanswered intents are guessed', () => {
    const answered = flip(tool('patch'), false);
    expect(guess('++++--', [answered, flip(toolset('mcp-notes'), true)], [answered])).toBe('++++++');
  });

  test('an answer that was asked for with a copy of the intent stands', () => {
    expect(guess('++++--', [flip(tool('patch'), false)], [flip(tool('patch'), false)])).toBe('++++--');
  });

  test('a third click on a box is guessed, although it equals the first', () => {
    const [off, on] = [flip(tool('patch'), false), flip(tool('patch'), true)];
    expect(guess('++++--', [off, on, { ...off }], [off, on])).toBe('~++---');
  });
});

describe('who can write to a platform’s column', () => {
  const way = (column, who, onlyOwners, powers) => ({
    isInOpenProfile: true,
    platform: 'telegram',
    column,
    who,
    onlyOwners,
    powers: powers.map((power) => ({ power })),
  });
  const owners = way('telegram', 'listed', true, ['shell']);

  test.each([
    ['user', [owners, way('telegram/others', 'anyone', false, [])]],
    ['others', [owners, way('telegram/others', 'listed', false, ['shell'])]],
    ['anyone', [owners, way('telegram', 'anyone', false, [])]],
    ['others', [{ ...owners, isInOpenProfile: false }]],
    ['others', []],
  ])('is %s for the ways in %j', (audience, entries) => {
    expect(audienceOf({ key: 'telegram' }, audiencesIn(entries))).toBe(audience);
  });
});
