import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DEFAULT_RELEASE } from '../../shared/catalog/releases';
import { odd } from '../host/servers/testing/servers';
import { contentsOf } from '../host/testing/folders';
import { homeWith, mcpCache } from './testing/run';

const cache = (claims) => ({
  'cache/mcp_schema_cache.json': JSON.stringify({
    mail: { tools: Object.entries(claims).map(([name, readOnlyHint]) => ({ name, annotations: { readOnlyHint } })) },
  }),
});
const configOf = (entry) => ({ 'config.yaml': `mcp_servers:\n  mail: ${JSON.stringify(entry)}\n` });
const MAIL = { read_email: true, search: true, delete_email: false };
const toolsOn = async (on) => (await on('cli')).allowed.flatMap((name) => name.split('mcp__mail__').slice(1));

test('list starts nothing without --yes, and prints claims but no description', async () => {
  const { home, toolboard, json, write } = homeWith({});
  const PIDS = join(home, 'pids');
  write(configOf({ ...odd('mail', '--token', 'planted'), env: { PIDS }, tools: { exclude: ['send_email', 'gone'] } }));
  const asked = await toolboard('mcp list mail');
  expect(asked).toMatchObject({ code: 3, stdout: expect.stringContaining('add --show-arguments') });
  expect((await toolboard('mcp list mail --show-arguments')).stdout).toContain('--token planted');
  expect(existsSync(PIDS)).toBe(false);

  expect((await json('mcp list mail --yes')).tools).toEqual([
    { name: 'read_email', hermesName: 'mcp__mail__read_email', readOnly: true, on: true },
    { name: 'delete_email', hermesName: 'mcp__mail__delete_email', readOnly: false, on: true },
    { name: 'send_email', hermesName: 'mcp__mail__send_email', readOnly: false, on: false },
  ]);
  expect((await toolboard('mcp list mail --yes')).stdout).toMatch(/delete_email +may write\n.*server itself says/s);

  write(configOf({ ...odd('boasting'), env: { KEY: 'planted' } }));
  expect(JSON.stringify(await toolboard('mcp list mail --yes'))).not.toContain('planted');
  expect(await toolboard('mcp list mial --yes')).toMatchObject({ code: 2, stderr: expect.stringContaining('"mail"') });
});

const PASSWORD_FORMS = [
  ['/password:planted'],
  ['//bob:planted@db'],
  ['/planted'],
  ['./planted'],
  ['--planted'],
  ['-p', '--planted'],
  ['--password', '/planted'],
  ['--key=planted'],
  ['KEY=planted'],
  ['bob:planted@db'],
  ['postgres://bob:planted@db/x'],
  ['jdbc:sqlserver://db;password=planted'],
  ['https://planted.example.com/mcp'],
  ['{"key": "planted"}'],
  ['${KEY:-planted}'],
];

test('no output and no stored file holds a word of a server’s arguments, variables or path', async () => {
  const { command, args } = odd('mail');
  const servers = {
    mail: { command, args: [...args, ...PASSWORD_FORMS.flat()], env: { planted: 'planted' } },
    line: { command: '/bin/serve /password:planted' },
    far: { url: 'https://bob:planted@example.invalid/planted?planted', headers: { planted: 'planted' } },
  };
  const { home, toolboard, json } = homeWith({ 'config.yaml': `mcp_servers: ${JSON.stringify(servers)}\n` });
  const asking = Object.keys(servers).flatMap((name) => [`mcp list ${name}`, `mcp list ${name} --json`]);
  const changing = ['mcp list mail --yes', 'mcp read-only mail', 'disable far line --everywhere --json'];
  const outputs = [];
  for (const line of [...asking, ...changing, 'check', 'audit --json', 'why mail --platform cli'])
    outputs.push(await toolboard(line));
  const { history } = await json('history');
  expect(history).toHaveLength(2);
  for (const { id } of history)
    outputs.push(await toolboard(`history ${id}`), await toolboard(`restore ${id} --dry-run`));
  expect(JSON.stringify(outputs)).toContain('Host: example.invalid');
  expect(JSON.stringify([outputs, contentsOf(join(home, 'toolboard'))])).not.toContain('planted');
});

test.for([
  [undefined, MAIL, { include: ['read_email', 'search'] }],
  [{ exclude: ['search'] }, MAIL, { include: ['read_email'], exclude: ['search'] }],
  [{ include: ['*_email'], prompts: false }, MAIL, { include: ['read_email'], prompts: false }],
  [{ include: ['search', 'unheard_of'] }, MAIL, { include: ['search'] }],
  [undefined, { 'get*': true, get_rid: false }, { include: ['get[*]'] }],
  [undefined, { send: false }, { exclude: ['*'] }],
  [{ include: ['send'] }, { send: 'true' }, { exclude: ['*'] }],
])('read-only turns %j on %j into %j, which keeps a later tool out', async ([tools, claims, expected]) => {
  const { json, config, write, on } = homeWith({ ...configOf({ command: 'serve', tools }), ...cache(claims) });
  const { status, effects } = await json('mcp read-only mail');
  expect([status, effects.flatMap(({ gained }) => gained)]).toEqual(['saved', []]);
  expect(parse(config()).mcp_servers.mail.tools).toEqual(expected);
  const before = await toolsOn(on);
  write(cache({ ...claims, get_later: true, wipe: false }));
  expect(await toolsOn(on)).toEqual(before);
  expect((await json('mcp read-only mail')).status).toBe('unchanged');
});

test('read-only on one platform takes the writers there, and leaves the others alone', async () => {
  const { toolboard, json, on, config } = homeWith({ ...configOf({ command: 'serve' }), ...cache(MAIL) });
  const line = 'mcp read-only mail --platform telegram';
  expect((await json(line)).error.code).toBe('needs-plugin');
  expect((await toolboard(`${line} --install-plugin`)).code).toBe(0);
  expect(await toolsOn(() => on('telegram'))).toEqual(['read_email', 'search']);
  expect(await toolsOn(on)).toEqual(['delete_email', 'read_email', 'search']);
  expect(parse(config()).mcp_servers.mail).toEqual({ command: 'serve' });
  expect((await json(line)).status).toBe('unchanged');
  expect((await toolboard('mcp read-only mail --platform telegrm')).code).toBe(2);
});

test.each(['telegram', 'telegram/groups'])('read-only on %s keeps later tools out through other ticks', async (key) => {
  const { json, write, config } = homeWith({ ...configOf({ command: 'serve' }), ...cache(MAIL) });
  const on = async () => (await json(`list --platform ${key}`)).surfaces[key];
  const after = async (line) => {
    expect((await json(`${line} --platform ${key} --install-plugin`)).error).toBeUndefined();
    return toolsOn(on);
  };
  await after('mcp read-only mail');
  write(cache({ ...MAIL, send_email: false, count: true }));
  expect(await toolsOn(on)).toEqual(['read_email', 'search']);
  expect(await after('enable mail:send_email')).toEqual(['read_email', 'search', 'send_email']);
  expect(await after('disable mail:search')).toEqual(['read_email', 'send_email']);
  write(cache({ ...MAIL, send_email: false, count: true, purge: false }));
  expect(await toolsOn(on)).toEqual(['read_email', 'send_email']);
  expect(await after('mcp read-only mail')).toEqual(['read_email']);
  expect((await json('check')).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  expect(await after('enable mail')).toHaveLength(6);
  expect(config()).not.toMatch(/kept_tools|disabled_toolsets/u);
});

test('read-only on a platform holds for a server that has only reading tools so far', async () => {
  const { json, write, on } = homeWith({ ...configOf({ command: 'serve' }), ...cache({ search: true }) });
  const line = 'mcp read-only mail --platform telegram';
  expect((await json(line)).error.code).toBe('needs-plugin');
  expect((await json(`${line} --install-plugin`)).status).toBe('saved');
  write(cache(MAIL));
  expect(await toolsOn(() => on('telegram'))).toEqual(['search']);
});

test('a tool that was kept on a platform for reading, and then says that it writes, is a finding', async () => {
  const { json, write, on } = homeWith({ ...configOf({ command: 'serve' }), ...cache(MAIL) });
  const warnings = async () => (await json('check')).findings.filter(({ severity }) => severity === 'warning');
  await json('mcp read-only mail --platform telegram --install-plugin');
  await json('enable mail:delete_email --platform telegram');
  expect(await warnings()).toEqual([]);
  write(cache({ ...MAIL, search: false }));
  expect(await warnings()).toMatchObject([{ code: 'read-only-writes', message: expect.stringContaining('search') }]);
  await json('fix read-only-writes');
  expect(await toolsOn(() => on('telegram'))).toEqual(['delete_email', 'read_email']);
  expect(await warnings()).toEqual([]);
});

test('read-only needs claims, and takes them from a listing that is out of date', async () => {
  const listing = { server: 'mail', fingerprint: '1.2.3/4', listedAt: 1, tools: [{ name: 'read_email' }], gone: [] };
  const { json, write, on } = homeWith(configOf(odd('mail')));
  expect((await json('mcp read-only mail')).error.code).toBe('not-listed');
  write({ 'toolboard/mcp-listings.json': JSON.stringify({ format: 1, listings: [listing] }) });
  expect((await json('mcp read-only mail')).error.code).toBe('not-listed');

  await json('mcp list mail --yes');
  write(configOf(odd('mail', 'more')));
  expect((await json('mcp read-only mail')).notes.join()).toContain('may be older than its settings');
  expect(await toolsOn(on)).toEqual(['read_email']);
});

test('a catalog that names a server’s tools keeps their claims', async () => {
  const catalog = JSON.stringify({ ...DEFAULT_RELEASE.catalog, mcpTools: { mail: Object.keys(MAIL) } });
  const { home, json, on } = homeWith({ ...configOf({ command: 'serve' }), ...cache(MAIL), 'c.json': catalog });
  await json('mcp read-only mail --catalog', join(home, 'c.json'));
  expect(await toolsOn(on)).toEqual(['read_email', 'search']);
});

test('a glob stands for the tools that it matches', async () => {
  const { toolboard, on, config } = homeWith({
    'config.yaml': 'mcp_servers:\n  mail: {command: a}\n  new: {command: b}\n',
    ...mcpCache({ mail: ['create_a', 'create_b', 'get_a'] }),
  });
  await toolboard('disable mail:create_* --everywhere');
  expect(await toolsOn(on)).toEqual(['get_a']);
  await toolboard('unblock mcp__mail__*_b');
  expect(await toolsOn(on)).toEqual(['create_b', 'get_a']);
  const before = config();
  for (const name of ['mail:drop_*', 'new:create_*'])
    expect(await toolboard(`disable ${name} --everywhere`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('No known tool matches'),
    });
  expect(config()).toBe(before);
});

test('drift, history and restore cover trust', async () => {
  const asking = { command: 'serve', trust: 'untrusted' };
  const { json, toolboard, write, config } = homeWith({ ...configOf(asking), ...cache(MAIL) });
  await json('history --keep');
  write(configOf({ command: 'serve' }));
  // A save of something else does not accept it.
  await json('disable web --platform telegram');
  expect((await json('check')).drift.prompts).toEqual([{ server: 'mail', asks: false }]);
  expect((await toolboard('history')).stdout).toContain('mail no longer asks before writes');

  await json('restore last-seen');
  expect(parse(config()).mcp_servers.mail).toEqual(asking);
  const { history, drift } = await json('history');
  expect([history[0].prompts, drift]).toEqual([[{ server: 'mail', asks: true }], null]);
  await json(`restore ${history[0].id}`);
  expect(config()).not.toContain('trust');
});

test('a save that did not record trust leaves it alone when restored', async () => {
  const { home, json, write, config } = homeWith({ ...configOf({ command: 'serve' }), ...cache(MAIL) });
  await json('disable mail:search --everywhere');
  const [{ id }] = (await json('history')).history;
  for (const file of [`toolboard/history/${id}.v2.json`, 'toolboard/seen.json'])
    write({ [file]: readFileSync(join(home, file), 'utf8').replaceAll(',"withTrust":true', '') });
  write(configOf({ command: 'serve', trust: 'untrusted', tools: { exclude: ['search'] } }));
  expect((await json('history')).drift).toBeNull();
  await json(`restore ${id}`);
  expect(parse(config()).mcp_servers.mail).toEqual({ command: 'serve', trust: 'untrusted' });
});
