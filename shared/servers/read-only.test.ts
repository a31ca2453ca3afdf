import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { homeWith } from '../../electron/host/servers/testing/home';
import { odd } from '../../electron/host/servers/testing/servers';
import { writeFiles } from '../../electron/host/testing/folders';
import { plainText } from '../messages/plain';

function setup(entry, claims) {
  const opened = homeWith({ command: process.execPath, ...entry });
  const { home, board, view } = opened;

  /** As Hermes does at each start: it caches the tools that pass the filters, with whether each only reads. */
  function cache(passing) {
    const tools = Object.entries(passing).map(([name, readOnlyHint]) => ({ name, annotations: { readOnlyHint } }));
    writeFiles(home, { 'cache/mcp_schema_cache.json': JSON.stringify({ s: { tools } }) });
  }
  async function save(draft) {
    const review = await board.review({ draft, declinePlugin: false });
    expect(await board.save({ draft, declinePlugin: false, ticket: review.ticket })).toMatchObject({ kind: 'saved' });
    return review;
  }
  async function findings() {
    await board.load({});
    const all = await board.findings({ draft: [], withFixes: true });
    return all.filter(({ code }) => /read-only|exclude/u.test(code));
  }
  cache(claims);
  return {
    ...opened,
    cache,
    save,
    findings,
    choose: async (mode) => save((await view()).modes.to[mode]),
    filters: () => parse(readFileSync(join(home, 'config.yaml'), 'utf8')).mcp_servers.s.tools,
    writers: async () =>
      (await view()).tools.flatMap(({ label, on, claim }) => (on && claim === 'writes' ? label : [])),
  };
}

test('a ban outlasts Read-only and a restart, and the way back names what it gives', async () => {
  const server = setup({ tools: { exclude: ['delete_*'] } }, { read: true, send: false });
  await server.choose('read-only');
  expect(server.filters()).toEqual({ exclude: ['delete_*'], include: ['read'] });
  expect(await server.findings()).toEqual([]);

  server.cache({ read: true });
  const { effects } = await server.choose('all');
  expect(effects.flatMap(({ gained }) => gained)).toContain('mcp__s__send');
  expect(server.filters()).toEqual({ exclude: ['delete_*'] });
  expect(await server.writers()).toEqual(['send']);

  server.cache({ read: true, post: false });
  expect(await server.writers()).toEqual(['post']);
});

test('the way back excludes a reader that the user unticked, and none that came later', async () => {
  const server = setup({}, { read: true, secrets: true, send: false });
  await server.choose('read-only');
  await server.save([{ kind: 'everywhere', target: { kind: 'tool', name: 'mcp__s__secrets' }, to: 'blocked' }]);
  server.cache({ read: true, later: true });
  await server.choose('all');
  expect(server.filters()).toEqual({ exclude: ['secrets'] });
});

test.for([
  [{ include: ['read'] }, 'all'],
  [{ exclude: ['delete_*'] }, 'an edit'],
])('once %j is lifted, a server known only by its cache is unknown until Hermes renews that', async ([tools, way]) => {
  const server = setup({ tools }, { read: true });
  const unban = [{ kind: 'edit', edits: [{ path: ['mcp_servers', 's', 'tools', 'exclude'] }] }];
  await server.view();
  const { notes } = await (way === 'all' ? server.choose('all') : server.save(unban));
  expect(notes.map(({ message }) => plainText(message)).join()).toContain('Such tools may write');
  expect(await server.view()).toMatchObject({ toolsKnown: false });
  server.cache({ read: true, send: false });
  expect(await server.writers()).toEqual(['send']);
});

test.for(['its cache', 'a listing'])(
  'a reader that starts to write is a finding, for a server known by %s',
  async (source) => {
    const server = setup(odd('mail'), { read_email: true, send_email: false });
    if (source === 'a listing') await server.list();
    await server.choose('read-only');
    server.cache({ read_email: false });
    const [{ code, message, fix }] = await server.findings();
    expect([code, plainText(message)]).toEqual(['read-only-writes', expect.stringContaining('read_email may write')]);
    expect((await server.view()).warnings).toEqual([message]);
    await server.save(fix.intents);
    expect([await server.findings(), await server.writers()]).toEqual([[], []]);
  },
);

test('a listing that finds a reader of a hand-written list writing makes that a finding', async () => {
  const server = setup({ ...odd('mail'), tools: { include: ['send_email'] } }, { send_email: true });
  await server.list();
  expect(await server.findings()).toMatchObject([{ code: 'read-only-writes' }]);
});

test('a list that names a writer on purpose is no finding', async () => {
  const server = setup({ ...odd('mail'), tools: { include: ['send_email'] } }, { send_email: false });
  await server.list();
  expect(await server.findings()).toEqual([]);
});
