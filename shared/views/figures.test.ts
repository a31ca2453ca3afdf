import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';

const tools = [{ name: 'read', annotations: { readOnlyHint: true } }, { name: 'erase' }].map((tool) => ({
  ...tool,
  description: 'x'.repeat(400),
  inputSchema: {},
}));

async function open() {
  const home = tempFolder({
    'config.yaml': 'platform_toolsets:\n  discord: [file, image_gen, notes]\nmcp_servers:\n  notes: {command: notes}\n',
    'cache/mcp_schema_cache.json': JSON.stringify({ notes: { tools } }),
  });
  const board = createBoard(openHost({ home }));
  const rows = (await board.load({})).groups.flatMap((group) => group.rows);
  return { board, rows, row: (wanted) => rows.find(({ name }) => name === wanted) };
}

test('a column has one count and one size: in the matrix, in a comparison, in a session and in `list`', async () => {
  const { board } = await open();
  const { columns } = await board.preview({ draft: [] });
  const listed = await board.toolNames({ columns: ['discord', 'cli'] });
  const [left, right] = ['discord', 'cli'].map((name) => ({ kind: 'platform', name }));
  const comparison = await board.compare({ draft: [], left, right });
  const { gets } = await board.session({ draft: [], names: [], role: 'ordinary', hasProfiles: false });
  const figures = (key) => ({ count: listed[key].offered.length, tokens: listed[key].tokens });

  expect(columns.discord).toMatchObject({ tools: 6, deferred: 2 });
  for (const key of ['discord', 'cli'])
    expect({ count: columns[key].tools, tokens: columns[key].tokens }).toEqual(figures(key));
  expect([comparison.left, comparison.right]).toEqual([figures('discord'), figures('cli')]);
  expect(comparison.onlyLeft.count + comparison.both.count).toBe(6);
  expect(gets).toMatchObject(figures('cli'));
});

test('a deferred row promises no saving', async () => {
  const { board, row } = await open();
  const target = { kind: 'toolset', name: 'mcp-notes' };
  expect(row('mcp-notes').tools.map(({ isDeferred, tokens }) => [isDeferred, tokens])).toEqual([
    [true, 0],
    [true, 0],
  ]);
  expect((await board.explain({ draft: [], target, column: 'discord' })).tokens).toBe(0);
});

test('rows say what they can do and whether they are set up, and servers follow the computer', async () => {
  const { rows, row } = await open();
  expect(rows.slice(0, 5).map(({ name, power }) => [name, power])).toEqual([
    ['terminal', 'shell'],
    ['file', 'write-files'],
    ['code_execution', 'shell'],
    ['computer_use', 'control'],
    ['mcp-notes', 'mcp-writes'],
  ]);
  expect(row('mcp-notes').tools.find(({ label }) => label === 'read').power).toBeUndefined();
  expect(row('feishu_doc').notSetUp).toEqual({ tickedOn: ['feishu'] });
  expect(row('image_gen').notSetUp.tickedOn).toContain('discord');
  expect(row('todo').notSetUp).toBeUndefined();
});

test('a toolset has one count and one size: in its row, in the why pane, on its page and in the review', async () => {
  const board = createBoard(openHost({ home: tempFolder({ 'config.yaml': 'browser: {backend: browser-use}\n' }) }));
  const row = (await board.load({})).groups.flatMap(({ rows }) => rows).find(({ name }) => name === 'browser');
  const target = { kind: 'toolset', name: 'browser' };
  const { effects } = await board.preview({ draft: [{ kind: 'switch', target, columns: ['slack'], on: false }] });
  const saving = -effects[0].tokens;
  const page = await board.toolset({ draft: [], name: 'browser', custom: false });
  const why = await board.explain({ draft: [], target, column: 'slack' });

  expect(saving).toBeGreaterThan(0);
  for (const tokens of [row.tools.reduce((sum, tool) => sum + tool.tokens, 0), page.tools.tokens, why.tokens])
    expect(Math.abs(tokens - saving)).toBeLessThanOrEqual(1);
  expect([page.count, page.tools.count]).toEqual([row.tools.length, row.tools.length]);
  expect(JSON.stringify(page.notes)).toContain('web_search');
});
