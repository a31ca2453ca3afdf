import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { MAX_MCP_TOOLS } from '../../../shared/config/maximums';
import { readStamps } from './stamps';
import { readUserPlugins } from './user-plugins';
import { contentsOf, writeFiles } from '../testing/folders';
import { noteRequest } from '../testing/requests';
import { hostWith } from '../testing/home';

const listing = (toolset: string) => `platform_toolsets:\n  cli: [${toolset}]\n`;
const OLD = listing('web');
const json = (value: unknown) => JSON.stringify(value);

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
  const facts = await hostWith(records).host.readHome();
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
  const { host } = hostWith(records);
  expect(await host.readDescriptions('__proto__')).toEqual([{ name: 'get-issue', description: 'planted' }]);
  expect(await host.readDescriptions('constructor')).toEqual([]);
});

test.for(['', '{"jobs": [', 'null', '[[]]', '{"jobs":7,"pid":0,"format":1,"a":null}'])(
  'treats records that hold %j as absent',
  async (text) => {
    const { host } = hostWith(Object.fromEntries(Object.keys(records).map((name) => [name, text])));
    expect(await host.readHome()).toMatchObject({ ...NOTHING, plugin: { loaded: false } });
  },
);

test('disregards the records of a process that has ended', async () => {
  const { pid } = spawnSync(process.execPath, ['--version']);
  const { host } = hostWith({
    'gateway_state.json': json({ pid, gateway_state: 'running', platforms }),
    'state/gateway.heartbeat': json({ pid, updated_at: '2020-01-01T00:00:00+00:00' }),
    [`toolboard/loaded/${pid}.json`]: json({ format: 1, pid }),
  });
  expect(await host.readHome()).toMatchObject({ ...NOTHING, plugin: { loaded: false } });
});

test('reads the noted requests, with the times of the files that they hold for', async () => {
  const others = ['.env', 'plugins/sky/__init__.py', 'plugins/sky/plugin.yaml'];
  const ignored = ['plugins/sky/notes.txt', 'plugins/toolboard/plugin.yaml'];
  const { host, home } = hostWith(Object.fromEntries([...others, ...ignored].map((name) => [name, ''])));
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
  const { host, home } = hostWith({ ...files, '.env': '' });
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
  const { host } = hostWith({ 'cache/mcp_schema_cache.json': json(cache) });
  expect((await host.readHome()).mcpTools.map((entry) => entry.server)).toEqual(['first', 'last']);
});

test('looking leaves every file as it was, even one that Hermes would tidy', async () => {
  const { host, home } = hostWith({ ...records, 'config.yaml': OLD, '.env': '  A=1  \0', 'auth.json': '{' });
  const before = contentsOf(home);
  const board = createBoard(host);
  await Promise.all([board.load({}), board.capabilities({}), board.history({})]);
  expect(contentsOf(home)).toEqual(before);
});
