import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_MCP_TOOLS } from '../../../shared/config/maximums';
import { plainText } from '../../../shared/messages/plain';
import { tempFolder, writeFiles } from '../testing/folders';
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
    'Off: not in its include list',
  ]);
  writeFiles(home, cacheOf('page0_0', 'page0_new'));
  expect(await labels()).toEqual([...PAGED, 'page0_new']);
});

test('loosely formed tools are listed, as Hermes accepts them', async () => {
  const { list, labels } = homeWith(odd('loose'));
  expect(await list()).toMatchObject({ skipped: 0 });
  expect(await labels()).toEqual(['empty', 'either', 'array', 'nulls']);
});

test('any change of the launch, also behind a variable, makes a listing out of date but still used', async () => {
  const entry = { ...odd('paged', '--key', 'a', '${ARG}'), env: { KEY: '${KEY}', MODE: 'a' } };
  const { home, list, view, configure } = homeWith(entry, { '.env': 'ARG=a\nKEY=a\n' });
  await list();
  const isOutOfDate = async (change, lines = 'ARG=a\nKEY=a\n') => {
    configure({ ...entry, ...change });
    writeFiles(home, { '.env': lines });
    const { outOfDate, tools } = await view();
    expect(tools).toHaveLength(PAGED.length);
    return outOfDate;
  };
  for (const change of [odd('paged'), odd('paged', '--key', 'b', '${ARG}'), { env: { ...entry.env, MODE: 'b' } }])
    expect(await isOutOfDate(change)).toBe(true);
  for (const lines of ['ARG=b\nKEY=a\n', 'ARG=a\nKEY=b\n']) expect(await isOutOfDate({}, lines)).toBe(true);
  expect(await isOutOfDate({ enabled: false, trust: 'untrusted', connect_timeout: 9 }, 'ARG=a\nKEY=a\nX=1\n')).toBe(
    false,
  );
});

test('a listing is sealed with a key that its home does not hold', async () => {
  const seals = [];
  for (const XDG_STATE_HOME of [tempFolder(), tempFolder()]) {
    const { home, list } = homeWith(
      odd('paged', '--key', '1234'),
      {},
      { XDG_STATE_HOME, LOCALAPPDATA: XDG_STATE_HOME },
    );
    await list();
    expect(readdirSync(join(home, 'toolboard')).toSorted()).toEqual(['.gitignore', 'mcp-listings.json']);
    seals.push(JSON.parse(readFileSync(join(home, FILE), 'utf8')).listings[0].seal);
  }
  expect(seals[0]).not.toBe(seals[1]);
});

test('a listing does not outlast damage', async () => {
  const entry = odd('paged', '--mode', 'a');
  const { home, list, labels } = homeWith(entry);
  await list();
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
  expect(await view([off])).toMatchObject({ state: 'disabled', columns: [] });
  expect(await view([off, on])).toMatchObject({
    state: 'enabled',
    columns: expect.arrayContaining(['cli', 'telegram']),
    tools: [{ on: true }, { on: false, offBecause: { id: 'servers.tool.excluded' } }],
  });
});
