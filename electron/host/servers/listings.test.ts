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

test.for([
  ['2108240188.81', ['notes']],
  ['1578294925-243', ['--password', '--swordfish']],
])('a listing with the older fingerprint %s is used, as out of date', async ([fingerprint, args]) => {
  const listing = { server: 's', fingerprint, listedAt: 1, tools: [{ name: 'a' }], gone: [] };
  const { view } = homeWith({ command: 'serve', args }, { [FILE]: JSON.stringify({ format: 1, listings: [listing] }) });
  expect(await view()).toMatchObject({ tools: [{ label: 'a' }], source: { id: 'servers.source.outOfDate' } });
});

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
