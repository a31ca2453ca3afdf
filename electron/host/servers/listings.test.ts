import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_MCP_TOOLS } from '../../../shared/config/limits';
import { plainText } from '../../../shared/messages/plain';
import { writeFiles } from '../testing/folders';
import { cacheOf, homeWith } from './testing/home';
import { odd } from './testing/servers';

const PAGED = ['page0_0', 'page0_1', 'page1_0', 'page1_1', 'page2_0', 'page2_1'];
const FILE = 'toolboard/mcp-listings.json';

test('a listing holds every page, before filters, and takes in what Hermes finds later', async () => {
  const entry = { ...odd('paged'), tools: { include: ['page0_*'] } };
  const { home, list, view, labels } = homeWith(entry, cacheOf('page0_0', 'removed'));
  expect((await view()).source.id).toBe('servers.source.cache');
  await list();
  const { source, tools } = await view();
  expect(source.id).toBe('servers.source.own');
  expect(tools.map(({ label }) => label)).toEqual(PAGED);
  expect(tools.map(({ offBecause }) => offBecause && plainText(offBecause)).slice(1, 3)).toEqual([
    undefined,
    'Not in include',
  ]);
  writeFiles(home, cacheOf('page0_0', 'page0_new'));
  expect(await labels()).toEqual([...PAGED, 'page0_new']);
});

test('a listing outlasts other settings, but neither another command nor damage', async () => {
  const entry = odd('paged', '--mode', 'a');
  const { home, list, labels, configure } = homeWith(entry);
  await list();
  configure({ ...entry, enabled: false, env: { KEY: 'new' } });
  expect(await labels()).toEqual(PAGED);
  for (const other of [odd('paged'), odd('paged', '--mode', 'b'), { url: 'nowhere' }]) {
    configure(other);
    expect(await labels()).toEqual([]);
  }

  configure(entry);
  const text = readFileSync(join(home, FILE), 'utf8');
  for (const damaged of [
    text.slice(0, 50),
    text.replace('"format":1', '"format":2'),
    text.replace('"page1_0"', 'null'),
    text.replace(/"listedAt":\d+/, '"listedAt":1e99'),
    '{"format":1,"listings":[null,7,{"server":"s"}]}',
  ]) {
    writeFiles(home, { [FILE]: damaged });
    expect(await labels()).toEqual([]);
  }
});

test('a listing still holds whose fingerprint was made under another mask', async () => {
  const listing = { server: 's', fingerprint: '2108240188.81', listedAt: 1, tools: [{ name: 'a' }], gone: [] };
  const entry = { command: 'serve', args: ['notes'] };
  const { labels, configure } = homeWith(entry, { [FILE]: JSON.stringify({ format: 1, listings: [listing] }) });
  expect(await labels()).toEqual(['a']);
  configure({ ...entry, args: ['mail'] });
  expect(await labels()).toEqual([]);
});

test.for([
  ['Logs in with swordfish or 12ab', 'Logs in with ••• or •••'],
  ['Sends Bearer planted-header and planted-env', 'Sends ••• and •••'],
  [`${'a '.repeat(75)}planted-header`, `${'a '.repeat(75)}…`],
  ['Reads postgres://me:older/@db now', 'Reads postgres://•••@db now'],
  ['See https://example.com/package/@me/notes', 'See https://example.com/package/@me/notes'],
  ['Reads postgres://me:older@db/a?key=older now', 'Reads postgres://•••@db/a?••• now'],
  ['Has the key sk-0a1b2c3d4e5f6a7b8c9d', 'Has the key •••'],
  ['Lists the projects in /srv/projects', 'Lists the projects in /srv/projects'],
])('a description in Hermes’ cache shows no secret: %s', async ([description, expected]) => {
  const args = ['swordfish', '/srv/projects', '--pin=12ab', '--header', 'Bearer planted-header'];
  const cache = { s: { tools: [{ name: 'a', description }, { name: 'as_1a2b3c4d5e6f7a8b9c' }] } };
  const { view } = homeWith(
    { command: 'serve', args, env: { A: '${A}', B: '1a2b3c4d5e6f7a8b9c' } },
    { '.env': 'A=planted-env\n', 'cache/mcp_schema_cache.json': JSON.stringify(cache) },
  );
  expect((await view()).tools.map((tool) => plainText(tool.description))).toEqual([expected]);
});

test.for(['sales_report_2024', 'get_s3_v2_object_v4', 'events_20261225_eu', 'warehouse2024backup'])(
  'a tool that is named after the setting %s stays',
  async (setting) => {
    const { labels } = homeWith(
      { command: 'serve', args: ['--table', setting], env: { A: '${A}' } },
      { '.env': `A=${setting}\n`, ...cacheOf(`query_${setting}`) },
    );
    expect(await labels()).toEqual([`query_${setting}`]);
  },
);

test('a cached server past the limit is reported', async () => {
  const { view } = homeWith(odd('paged'), cacheOf(...Array.from({ length: MAX_MCP_TOOLS + 1 }, (_, at) => `t${at}`)));
  expect(await view()).toMatchObject({ pastLimit: true, tools: [], source: { id: 'servers.source.pastLimit' } });
});

test('switching a server off and on again leaves its filters', async () => {
  const { view } = homeWith({ ...odd('paged'), tools: { exclude: ['b'] } }, cacheOf('a'));
  const [off, on] = ['blocked', 'unblocked'].map((to) => ({
    kind: 'everywhere',
    target: { kind: 'toolset', name: 'mcp-s' },
    to,
  }));
  expect(await view([off])).toMatchObject({ state: 'disabled', surfaces: [] });
  expect(await view([off, on])).toMatchObject({
    state: 'enabled',
    surfaces: expect.arrayContaining(['cli', 'telegram']),
    tools: [{ on: true }, { on: false, offBecause: { id: 'servers.tool.excluded' } }],
  });
});
