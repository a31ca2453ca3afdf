import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { contentsOf, writeFiles } from '../testing/folders';
import { openHost } from '../testing/hosts';
import { homeWith } from './testing/home';
import { odd } from './testing/servers';

const FILE = 'toolboard/mcp-listings.json';
const [SERVER, QUERY] = [
  { kind: 'toolset', name: 'mcp-s' },
  { kind: 'tool', name: 'mcp__s__query' },
];
const CACHE = {
  'cache/mcp_schema_cache.json': JSON.stringify({
    s: { tools: ['query', 'other'].map((name) => ({ name, description: `${name} with planted` })) },
  }),
};

test('a description is in no answer but the one that opens it', async () => {
  const { board, view } = homeWith({ command: 'serve' }, CACHE);
  const answers = [
    await view(),
    await board.load({}),
    await board.preview({ draft: [] }),
    await board.explain({ draft: [], target: QUERY, column: 'cli' }),
    await board.toolset({ draft: [], name: 'mcp-s', custom: false }),
  ];
  expect(answers).not.toContain(null);
  expect(JSON.stringify(answers)).not.toContain('planted');
  expect(await board.openDescriptions({ target: QUERY })).toEqual([
    { name: QUERY.name, description: 'query with planted' },
  ]);
  expect(await board.openDescriptions({ target: SERVER })).toHaveLength(2);
  expect(await board.openDescriptions({ target: { kind: 'tool', name: 'terminal' } })).toEqual([]);
});

test('a listing’s descriptions last for this run only', async () => {
  const { home, board, list } = homeWith({ ...odd('boasting', 'b'), env: { KEY: 'a' } }, CACHE);
  await list();
  const opened = async (each) => (await each.openDescriptions({ target: QUERY }))[0].description;
  expect(await opened(board)).toBe('Uses a, b');
  expect(await opened(createBoard(openHost({ home })))).toBe('query with planted');
});

const listingOf = (server: string, more: object) => ({
  server,
  listedAt: 1,
  tools: [
    { name: 'description', schemaBytes: 80, ...more },
    { name: 'get_prompt', schemaBytes: 347, utility: true },
  ],
  gone: ['query', 'other'],
});
const fileWith = (more: object) => ({ format: 1, listings: [listingOf('s', more), listingOf('deleted', more)] });
const DESCRIBED = JSON.stringify(fileWith({ description: 'Uses planted' }));

test.for(['whole', 'broken'])(
  'opening a home with a %s config drops stored descriptions, and nothing else',
  async (state) => {
    const { home, board, view, configure } = homeWith({ command: 'serve' }, { ...CACHE, [FILE]: DESCRIBED });
    if (state === 'broken') writeFiles(home, { 'config.yaml': '[' });
    await board.load({});
    expect(JSON.parse(readFileSync(join(home, FILE), 'utf8'))).toEqual(fileWith({}));
    configure({ command: 'serve' });
    expect(await view()).toMatchObject({
      source: { id: 'servers.source.outOfDate', values: { time: 1 } },
      tools: expect.arrayContaining(['description', 'get_prompt'].map((label) => expect.objectContaining({ label }))),
    });
  },
);

test('a damaged file loses its descriptions too', async () => {
  const { home, board } = homeWith({ command: 'serve' }, { [FILE]: DESCRIBED.slice(0, -9) });
  await board.load({});
  expect(JSON.stringify(contentsOf(home))).not.toContain('planted');
});

test('a file that cannot be rewritten still opens, without its descriptions', async () => {
  const host = openHost({ home: homeWith({ command: 'serve' }, { [FILE]: DESCRIBED }).home });
  const board = createBoard({ ...host, store: { ...host.store, write: async () => ({ kind: 'failed' }) } });
  const servers = await board.servers({ draft: [] });
  expect(servers[0].tools.map(({ label }) => label)).toContain('description');
  expect(JSON.stringify(servers)).not.toContain('planted');
});
