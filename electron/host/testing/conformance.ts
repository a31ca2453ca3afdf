import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { MAX_CONFIG_BYTES, MAX_MCP_TOOLS } from '../../../shared/config/limits';
import type { Host } from '../../../shared/host/host';
import { readStamps } from '../home/stamps';
import { readUserPlugins } from '../home/user-plugins';
import { usageCounts } from '../usage/testing/conformance';
import { accessLists } from './access-lists';
import { boardFaults } from './board-faults';
import { contentsOf, modeOf, tempFolder, writeFiles, type Files } from './folders';
import { gateFacts } from './gate-facts';
import { noteRequest } from './requests';
import { failedWith, mustRead, save } from './hosts';
import { pluginFacts } from './plugin-facts';

/** Opens the Host for a home on this machine. What it starts, it ends with `onTestFinished`. */
export type OpenHost = (home: string) => Host | Promise<Host>;

export type Setup = (files?: Files) => Promise<{ host: Host; home: string; config: string }>;

// Only tool settings differ, because a Host may refuse any other change.
const listing = (toolset: string) => `platform_toolsets:\n  cli: [${toolset}]\n`;
const OLD = listing('web');
const NEW = listing('file');
const posixTest = test.skipIf(process.platform === 'win32');
const json = (value: unknown) => JSON.stringify(value);

/** What the board relies on, whichever Host it is given. */
export function describeHost(name: string, open: OpenHost): void {
  const setup: Setup = async (files = { 'config.yaml': OLD }) => {
    const home = tempFolder(files);
    return { host: await open(home), home, config: join(home, 'config.yaml') };
  };
  describe(`${name}: reading the config`, () => reading(setup));
  describe(`${name}: writing the config`, () => writing(setup));
  describe(`${name}: access control lists`, () => accessLists(setup));
  describe(`${name}: a linked config`, () => linked(setup));
  describe(`${name}: the store`, () => storing(setup));
  describe(`${name}: the home`, () => homeFacts(setup));
  describe(`${name}: the plugin`, () => pluginFacts(setup));
  describe(`${name}: who is admitted`, () => gateFacts(setup));
  describe(`${name}: usage`, () => usageCounts(setup));
  describe(`${name}: under a board`, () => boardFaults(setup));
}

function reading(setup: Setup) {
  test('keeps a BOM, line endings and any script, and so does a save', async () => {
    const text = '\uFEFF# 設定 🙂\r\nplatform_toolsets:\r\n  cli: [web]';
    const { host, config } = await setup({ 'config.yaml': text });
    expect(await host.readConfig()).toEqual({ kind: 'read', text, exists: true, revision: expect.any(String) });
    expect(await save(host, text.replace('web', 'file'))).toEqual({ kind: 'done' });
    expect(readFileSync(config, 'utf8')).toBe(text.replace('web', 'file'));
  });

  test('tells a missing file from an empty one', async () => {
    const { host, home } = await setup({});
    const missing = await mustRead(host);
    expect(missing).toMatchObject({ text: '', exists: false });
    writeFiles(home, { 'config.yaml': '' });
    expect(await mustRead(host)).toMatchObject({ text: '', exists: true });
    expect((await mustRead(host)).revision).not.toBe(missing.revision);
  });

  test.for([
    ['Latin-1', Buffer.from('a: 1\n# café\n', 'latin1'), 2],
    ['UTF-16', Buffer.from('\uFEFFa: 1\n', 'utf16le'), 1],
  ] as const)('refuses %s, naming the line', async ([, bytes, line]) => {
    const { host } = await setup({ 'config.yaml': bytes });
    expect(await host.readConfig()).toMatchObject({ kind: 'failed', line });
  });

  test('reads a file at the size limit and refuses one past it', async () => {
    const { host, home } = await setup({ 'config.yaml': '#'.repeat(MAX_CONFIG_BYTES) });
    expect((await host.readConfig()).kind).toBe('read');
    writeFiles(home, { 'config.yaml': '#'.repeat(MAX_CONFIG_BYTES + 1) });
    expect((await host.readConfig()).kind).toBe('failed');
  });
}

function writing(setup: Setup) {
  posixTest('creates a private file, and keeps the mode of an existing one', async () => {
    const { host, config } = await setup({});
    expect(await save(host, OLD)).toEqual({ kind: 'done' });
    expect(modeOf(config)).toBe(0o600);
    chmodSync(config, 0o664);
    expect(await save(host, NEW)).toEqual({ kind: 'done' });
    expect(modeOf(config)).toBe(0o664);
  });

  test.for([
    ['edited to the same length', (home: string) => writeFiles(home, { 'config.yaml': listing('tts') })],
    ['deleted', (home: string) => rmSync(join(home, 'config.yaml'))],
  ] as const)('leaves alone a file that was %s after it was read', async ([, change]) => {
    const { host, home } = await setup();
    const { revision } = await mustRead(host);
    change(home);
    const before = contentsOf(home);
    expect(await host.writeConfig(NEW, revision)).toEqual({ kind: 'changed-on-disk' });
    expect(contentsOf(home)).toEqual(before);
  });

  test('lets exactly one of several saves from one revision win', async () => {
    const { host, home } = await setup();
    const { revision } = await mustRead(host);
    const texts = ['file', 'todo', 'tts', 'vision'].map(listing);
    const outcomes = await Promise.all(texts.map((text) => host.writeConfig(text, revision)));
    const kinds = outcomes.map(({ kind }) => kind);
    expect(kinds.toSorted()).toEqual(['changed-on-disk', 'changed-on-disk', 'changed-on-disk', 'done']);
    expect(contentsOf(home)).toEqual({ 'config.yaml': texts[kinds.indexOf('done')] });
  });

  posixTest('writes through a symlink and keeps it', async () => {
    const { host, config } = await setup({});
    const dotfiles = tempFolder({ 'hermes.yaml': OLD });
    symlinkSync(join(dotfiles, 'hermes.yaml'), config);
    expect(await save(host, NEW)).toEqual({ kind: 'done' });
    expect(lstatSync(config).isSymbolicLink()).toBe(true);
    expect(contentsOf(dotfiles)).toEqual({ 'hermes.yaml': NEW });
  });

  test('refuses to split a hard link', async () => {
    const { host, home, config } = await setup();
    linkSync(config, join(home, 'twin.yaml'));
    expect(await save(host, NEW)).toMatchObject(failedWith('hardLinked'));
    expect(contentsOf(home)).toEqual({ 'config.yaml': OLD, 'twin.yaml': OLD });
  });

  test.for([
    ['readOnlyFile', (home: string) => chmodSync(join(home, 'config.yaml'), 0o444)],
    ['managed', (home: string) => writeFiles(home, { '.managed': '' })],
  ] as const)('announces why it cannot save, even to root, and refuses: %s', async ([cause, lock]) => {
    const { host, home, config } = await setup();
    lock(home);
    expect((await mustRead(host)).readOnly).toMatchObject(failedWith(cause).message);
    expect(await save(host, NEW)).toMatchObject(failedWith(cause));
    expect(readFileSync(config, 'utf8')).toBe(OLD);
  });

  posixTest.for([
    ['folder', (path: string) => mkdirSync(path)],
    ['special', (path: string) => execFileSync('mkfifo', [path])],
    ['danglingLink', (path: string) => symlinkSync('gone.yaml', path)],
    ['linkLoop', (path: string) => symlinkSync('config.yaml', path)],
  ] as const)('neither reads nor replaces a config that is no file: %s', async ([cause, make]) => {
    const { host, home, config } = await setup({});
    const { revision } = await mustRead(host);
    make(config);
    expect(await host.readConfig()).toMatchObject(failedWith(cause));
    expect(await host.writeConfig(NEW, revision)).toEqual({ kind: 'changed-on-disk' });
    expect(contentsOf(home)).toEqual({ 'config.yaml': '(not a file)' });
  });

  test('never makes a file that could not be opened again', async () => {
    const { host } = await setup();
    expect(await save(host, '#'.repeat(MAX_CONFIG_BYTES + 1))).toMatchObject(failedWith('wouldBeTooLarge'));
  });
}

function linked(setup: Setup) {
  posixTest('a review names the real file of a config that is a link, and holds for that file alone', async () => {
    const { host, home, config } = await setup({ 'dotfiles/hermes.yaml': OLD, 'twin.yaml': OLD });
    symlinkSync('dotfiles/hermes.yaml', join(home, 'between.yaml'));
    symlinkSync('between.yaml', config);
    const draft = [{ kind: 'everywhere', target: { kind: 'toolset', name: 'web' }, to: 'blocked' } as const];
    const board = createBoard(host);
    const review = await board.review({ draft, declinePlugin: false });
    expect(review?.notes.map(({ message }) => message)).toContainEqual({
      id: 'review.linked',
      values: { path: join(home, 'dotfiles/hermes.yaml') },
    });
    rmSync(config);
    symlinkSync('twin.yaml', config);
    const ticket = review?.ticket ?? '';
    expect(await board.save({ draft, declinePlugin: false, ticket })).toEqual({ kind: 'changed-on-disk' });
  });
}

function storing(setup: Setup) {
  test('writes, lists, reads and removes files, out of sight of git', async () => {
    const { host, home } = await setup();
    expect(await host.store.write('history/1.json', '\uFEFFé\r\n')).toEqual({ kind: 'done' });
    await host.store.write('history/2.json', 'two');
    expect((await host.store.list('history')).toSorted()).toEqual(['1.json', '2.json']);
    expect(await host.store.read('history/1.json')).toBe('\uFEFFé\r\n');
    await host.store.remove('history/1.json');
    await host.store.remove('history/1.json');
    expect(await host.store.read('history/1.json')).toBeUndefined();
    expect(await host.store.list('history')).toEqual(['2.json']);
    expect(readFileSync(join(home, 'toolboard', '.gitignore'), 'utf8')).toBe('*\n');
  });

  posixTest('is private', async () => {
    const { host, home } = await setup();
    await host.store.write('history/1.json', 'one');
    const modes = ['', 'history', 'history/1.json'].map((name) => modeOf(join(home, 'toolboard', name)));
    expect(modes).toEqual([0o700, 0o700, 0o600]);
  });

  test.for(['../config.yaml', 'a/../../config.yaml', '..\\config.yaml', '..', ''])(
    'refuses the name %j',
    async (name) => {
      const { host, home } = await setup({ 'config.yaml': OLD, 'toolboard/.gitignore': '*\n' });
      const before = contentsOf(home);
      expect((await host.store.write(name, NEW)).kind).toBe('failed');
      expect(await host.store.read(name)).toBeUndefined();
      expect(await host.store.list(name)).toEqual([]);
      await host.store.remove(name);
      expect(contentsOf(home)).toEqual(before);
    },
  );
}

function homeFacts(setup: Setup) {
  const NOTHING = {
    mcpTools: [],
    pluginToolsets: [],
    pluginServers: [],
    gateway: { running: false, platforms: [] },
    chats: [],
    cronJobs: [],
    webhookRoutes: [],
  };
  const platforms = { telegram: { state: 'connected' }, slack: { state: 'fatal' }, 'work:discord': {} };
  const records = {
    'cache/mcp_schema_cache.json': json({
      ['__proto__']: {
        tools: [{ name: 'get-issue', description: 'planted', inputSchema: { type: 'object' } }, { name: 7 }],
        utility_tools: [{ schema: { name: 'mcp____proto____list_prompts' }, handler_key: 'list_prompts' }],
      },
    }),
    'cache/plugin_toolset_keys.json': json({ toolset_keys: ['weather'], portable_mcp: ['maps'] }),
    'gateway_state.json': json({ pid: process.pid, gateway_state: 'running', platforms }),
    'cron/jobs.json': json({
      jobs: [
        { id: 'a', name: 'digest', enabled_toolsets: ['web'], prompt: 'planted' },
        { id: 'b', enabled_toolsets: null },
        { id: 'c', enabled: false, enabled_toolsets: ['terminal'] },
      ],
    }),
    'webhook_subscriptions.json': json({ ci: { secret: 'planted', toolsets: ['terminal'] }, plain: { toolsets: [] } }),
    'channel_directory.json': json({
      platforms: {
        telegram: [
          { id: '-7:3', name: 'Family / topic 3', type: 'group', thread_id: '3' },
          { id: '-8:1', name: 'Old name / news', type: 'group', thread_id: 1 },
          { id: -8, name: 'Work', type: 'group' },
        ],
      },
    }),
    'toolboard/jobs/b.json': json({ format: 1, job: 'b', columns: ['telegram', 'telegram/groups'] }),
    'toolboard/loaded/1.json': json({ format: 1, pid: process.pid }),
  };

  test('reports what Hermes has recorded, without its secrets', async () => {
    const facts = await (await setup(records)).host.readHome();
    expect(facts).toMatchObject({
      plugin: { loaded: true },
      mcpTools: [
        {
          server: '__proto__',
          tools: [
            { name: 'get-issue', schemaBytes: 75, readOnly: false },
            { name: 'list_prompts', utility: true },
          ],
        },
      ],
      pluginToolsets: ['weather'],
      pluginServers: ['maps'],
      gateway: { running: true, platforms: ['telegram'] },
      chats: [
        { platform: 'telegram', id: '-7', name: 'Family', type: 'group' },
        { platform: 'telegram', id: '-8', name: 'Work', type: 'group' },
      ],
      cronJobs: [
        { id: 'a', name: 'digest', toolsets: ['web'], isPaused: false },
        { id: 'b', toolsets: [], inherits: ['telegram', 'telegram/groups'] },
        { id: 'c', toolsets: ['terminal'], isPaused: true },
      ],
      webhookRoutes: [
        { name: 'ci', toolsets: ['terminal'] },
        { name: 'plain', toolsets: [] },
      ],
    });
    expect(json(facts)).not.toContain('planted');
  });

  test('gives a server’s descriptions when asked for them', async () => {
    const { host } = await setup(records);
    expect(await host.readDescriptions('__proto__')).toEqual([{ name: 'get-issue', description: 'planted' }]);
    expect(await host.readDescriptions('constructor')).toEqual([]);
  });

  test.for(['', '{"jobs": [', 'null', '[[]]', '{"jobs":7,"pid":0,"format":1,"a":null}'])(
    'treats records that hold %j as absent',
    async (text) => {
      const { host } = await setup(Object.fromEntries(Object.keys(records).map((name) => [name, text])));
      expect(await host.readHome()).toMatchObject({ ...NOTHING, plugin: { loaded: false } });
    },
  );

  test('disregards the records of a process that has ended', async () => {
    const { pid } = spawnSync(process.execPath, ['--version']);
    const { host } = await setup({
      'gateway_state.json': json({ pid, gateway_state: 'running', platforms }),
      'state/gateway.heartbeat': json({ pid, updated_at: '2020-01-01T00:00:00+00:00' }),
      [`toolboard/loaded/${pid}.json`]: json({ format: 1, pid }),
    });
    expect(await host.readHome()).toMatchObject({ ...NOTHING, plugin: { loaded: false } });
  });

  test('reads the noted requests, with the times of the files that they hold for', async () => {
    const others = ['.env', 'plugins/sky/__init__.py', 'plugins/sky/plugin.yaml'];
    const ignored = ['plugins/sky/notes.txt', 'plugins/toolboard/plugin.yaml'];
    const { host, home } = await setup(Object.fromEntries([...others, ...ignored].map((name) => [name, ''])));
    noteRequest(home, { tools: [{ name: 'forecast', toolset: 'weather', description: 'private' }] });
    const { noted, stamps } = (await host.readHome()).requests;
    expect(noted).toMatchObject([{ column: 'telegram', stamps, tools: [{ name: 'forecast', bytes: 400 }] }]);
    expect(Object.keys(stamps).toSorted()).toEqual(others);
    expect(JSON.stringify(noted)).not.toContain('private');
  });

  test('describes the other plugins by their files, and notices when their code changes', async () => {
    const files = {
      'plugins/garden/plugin.yaml': 'name: garden\n',
      'plugins/garden/lib/tools.py': 'TOOLSET = "beds"\nadd(toolset=\'web\')\nadd(toolset=TOOLSET)',
      'plugins/garden/lib/more.py': 'TOOLSET: str = "pots"\nctx.register_tool(\n  name, "file", {"toolset": "seeds"})',
      'plugins/garden/tests/test_it.py': 'add(toolset="mock")',
      'plugins/kind/inner/plugin.json': '{}',
      'plugins/empty/notes.txt': '',
    };
    const { host, home } = await setup({ ...files, '.env': '' });
    const { userPlugins, envStamp } = await host.readHome();
    expect(userPlugins).toMatchObject([
      { folder: 'garden', manifest: 'name: garden\n', toolsets: ['beds', 'file', 'pots', 'seeds', 'web'] },
      { folder: 'kind/inner', manifest: '', toolsets: [] },
    ]);
    expect([userPlugins, envStamp]).toEqual([readUserPlugins(home), readStamps(home)['.env']]);
    writeFiles(home, { 'plugins/garden/lib/tools.py': '' });
    expect((await host.readHome()).userPlugins[0].stamp).not.toBe(userPlugins[0].stamp);
  });

  test('leaves out whole a server that passes the limit on MCP tools', async () => {
    const server = (count: number) => ({ tools: Array.from({ length: count }, (_, index) => ({ name: `t${index}` })) });
    const cache = { first: server(1), huge: server(MAX_MCP_TOOLS), last: server(2) };
    const { host } = await setup({ 'cache/mcp_schema_cache.json': json(cache) });
    expect((await host.readHome()).mcpTools.map((entry) => entry.server)).toEqual(['first', 'last']);
  });

  test('looking leaves every file as it was, even one that Hermes would tidy', async () => {
    const { host, home } = await setup({ ...records, 'config.yaml': OLD, '.env': '  A=1  \0', 'auth.json': '{' });
    const before = contentsOf(home);
    const board = createBoard(host);
    await Promise.all([board.load({}), board.capabilities({}), board.history({})]);
    expect(contentsOf(home)).toEqual(before);
  });
}
