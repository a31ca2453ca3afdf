import { expect, test } from 'vitest';
import { pluginCopy, pluginOfVersion } from '../host/testing/plugin-copy';
import { homeWith, mcpCache } from './testing/run';

const ENABLED = 'plugins:\n  enabled: [toolboard]\n';
const SERVERS = 'mcp_servers:\n  notes: {url: u}\n  ledger: {url: u}\n';
const WEB = ['web_extract', 'web_search'];
const settings = (text) => `${ENABLED}  entries:\n    toolboard:\n      settings:\n        ${text}\n`;
const withPlugin = (config = ENABLED, more = {}) => homeWith({ 'config.yaml': config, ...pluginCopy(), ...more });
const problems = async ({ json }) => (await json('check')).findings.filter(({ severity }) => severity !== 'note');

test('a lock needs the plugin, narrows the list, and leaves it narrow when it goes', async () => {
  const home = homeWith({ 'config.yaml': SERVERS });
  const { toolboard, json, on, config } = home;
  expect(await toolboard('lock --platform discord --only web')).toMatchObject({ code: 3 });
  expect((await json('lock --platform discord --only web --install-plugin --dry-run')).status).toBe('dry-run');
  expect(config()).toBe(SERVERS);

  const { effects } = await json('lock --platform discord --only web --install-plugin');
  expect(effects).toMatchObject([{ surfaces: ['discord'], gained: [], locked: true }]);
  expect(config()).toContain('discord: [no_mcp, web]');
  expect(await on('discord')).toMatchObject({ locked: true, allowed: WEB, unknown: [] });
  expect((await toolboard('list --platform discord')).stdout).toMatch(/^locked +yes$/mu);
  expect((await on('telegram')).locked).toBe(false);
  expect(await problems(home)).toEqual([]);
  expect((await json('lock --platform discord')).status).toBe('unchanged');

  await toolboard('unlock --platform discord');
  expect(config()).not.toContain('allowed_tools');
  expect(await on('discord')).toMatchObject({ locked: false, offered: WEB });
  expect((await json('unlock --platform discord')).status).toBe('unchanged');
});

test('a lock on nothing is written as such, and a wrong name writes nothing', async () => {
  const { toolboard, on, config } = withPlugin();
  expect(await toolboard('lock --platform slack --only web,termnal')).toMatchObject({ code: 2 });
  expect(config()).toBe(ENABLED);
  await toolboard('lock --platform slack --only', '');
  expect(config()).toContain('slack: []');
  expect(await on('slack')).toMatchObject({ locked: true, allowed: [] });
});

test('only a row whose tools are unknown is kept whole, and the review says so', async () => {
  const { json, on, config } = withPlugin(SERVERS + ENABLED, mcpCache({ notes: ['find'] }));
  const before = await on('telegram');
  const { notes } = await json('lock --platform telegram');
  expect(notes.join()).toContain('The tools of mcp-ledger are not known');
  expect(config()).toMatch(/allowed_toolsets:\s+telegram: \[mcp-ledger\]/u);
  expect(config()).toContain('mcp__notes__find');
  expect(await on('telegram')).toEqual({ ...before, locked: true });
});

test('one tool of a server that was never listed shows as on under a lock', async () => {
  const { toolboard, json, on } = withPlugin(SERVERS + ENABLED);
  await toolboard('lock --platform slack --only notes:find');
  expect((await on('slack')).unknown).toEqual(['mcp-notes']);
  expect((await json('check')).findings.map(({ code }) => code)).not.toContain('lock-loose');
});

test('a toolset whose tools are unknown may hold a name of the lock, so it stays listed and counts as unknown', async () => {
  const home = withPlugin(
    `platform_toolsets: {slack: [todo, shop]}\n${settings('allowed_tools: {slack: [todo, shop_order]}')}`,
  );
  await home.toolboard('lock --platform slack');
  expect(home.config()).toContain('[todo, shop]');
  expect(home.config()).toContain('[todo, shop_order]');
  expect((await home.on('slack')).unknown).toEqual(['shop']);
});

const library = (toolset, manifest = '') => ({
  'plugins/library/plugin.yaml': `name: library\n${manifest}`,
  'plugins/library/__init__.py': `def register(ctx):\n    ctx.register_tool(name=NAME, toolset=${toolset})\n`,
});
const withLibrary = (text, files) => withPlugin(text.replace('[toolboard]', '[toolboard, library]'), files);

test('a lock names the tools that a plugin promises, whose toolset may not have the plugin’s name', async () => {
  const { toolboard, config } = withLibrary(ENABLED, library('NAME', 'provides_tools: [shelf_find]'));
  await toolboard('lock --platform slack');
  expect(config()).toContain('- shelf_find');
  expect(config()).toContain('slack: [library]');
  await toolboard('disable library --platform slack');
  expect(config()).not.toMatch(/shelf_find|allowed_toolsets/u);
});

test.for(['allowed_tools: {slack: [shelf_find]}', 'allowed_toolsets: {slack: [shelf]}'])(
  'under %s a plugin whose toolset has no known name is unknown, and no switch claims to reach it',
  async (lock) => {
    const { toolboard } = withLibrary(settings(lock), library('NAME'));
    expect((await toolboard('list --platform slack')).stdout).toMatch(/^library +on, availability unknown/mu);
    const refused = await toolboard('disable library --platform slack');
    expect([refused.code, refused.stderr]).toEqual([3, expect.stringContaining('names shelf')]);
    await toolboard('lock --platform slack --only todo');
    expect((await toolboard('list --platform slack')).stdout).toMatch(/^library +off/mu);
  },
);

test('a plugin that may hold a name of the lock is denied when it is switched off, and never let in whole', async () => {
  const { toolboard, config, on } = withLibrary(settings('allowed_tools: {slack: [shelf_find]}'), library('"library"'));
  await toolboard('lock --platform slack');
  await toolboard('enable todo --platform slack');
  expect(config()).not.toContain('allowed_toolsets');
  expect((await on('slack')).unknown).toEqual(['library']);
  await toolboard('disable library --platform slack');
  expect(config()).toMatch(/disabled_toolsets:\s+slack: \[library\]/u);
  expect((await on('slack')).unknown).toEqual([]);
});

const INJECTING = 'memory: {provider: mem0}\ncontext: {engine: recall}\nplatform_toolsets: {slack: [memory, todo]}\n';

test.for<[string, string[]]>([
  ['', ['memory', 'context_engine']],
  [' --only memory', ['memory']],
  [' --only todo', []],
])('a lock%s keeps these sources of tools that no request has named: %j', async ([only, kept]) => {
  const home = withPlugin(INJECTING + ENABLED);
  const { notes } = await home.json(`lock --platform slack${only}`);
  expect(notes.join().includes('are not known')).toBe(kept.length > 0);
  expect((await home.on('slack')).unknown).toEqual(kept);
  expect((await home.json('lock --platform slack')).status).toBe('unchanged');
  expect(await problems(home)).toEqual([]);
});

test('a part’s lock that is taken out is drift, even under its platform’s lock', async () => {
  const { toolboard, json, config, write } = withPlugin();
  await toolboard('lock --platform slack --only todo');
  const before = config();
  expect((await json('lock --platform slack/groups')).effects).toMatchObject([{ locked: true }]);
  write({ 'config.yaml': before });
  expect((await toolboard('check')).stdout).toContain('slack/groups lost its lock');
});

test.for<[string, string[]]>([
  ['', []],
  ['', ['lock --platform discord']],
  ['toolsets: [kanban]\n', []],
])('closing every path with %j after %j leaves no kanban tool in the lock', async ([top, steps]) => {
  const { toolboard, config } = withPlugin(`${top}platform_toolsets: {discord: [file, cronjob]}\n${ENABLED}`, {
    '.env': 'DISCORD_BOT_TOKEN=invented-token-1\nDISCORD_ALLOW_ALL_USERS=true\n',
  });
  for (const step of [...steps, 'fix open-to-anyone']) expect((await toolboard(step)).code).toBe(0);
  expect(config()).toContain('allowed_tools');
  expect(config()).not.toContain('kanban_');
});

test('a change to every platform names only those that wait for it differently', async () => {
  const { timing } = await withPlugin().json('disable todo --everywhere');
  expect(timing.at(-1)).toBe('It applies on the other platforms from the next message.');
});

test('a note says “all platforms” rather than counting them', async () => {
  const { notes } = await withPlugin(settings('disabled_tools: {all: [patch]}')).json('plugin remove --dry-run');
  expect(notes.join()).toContain('keeps patch on all platforms (except Webhook).');
});

test('CLI, TUI and Desktop lock together, and the review names kanban workers', async () => {
  const { json, on } = withPlugin();
  const { notes } = await json('lock --platform desktop --only web');
  expect(notes.join()).toContain('Without kanban they cannot finish a task');
  for (const surface of ['cli', 'tui', 'desktop']) expect((await on(surface)).allowed).toEqual(WEB);
  expect((await json('list --role worker')).surfaces.cli).toMatchObject({ locked: true, allowed: WEB });
});

test('switches on a locked platform change the lock, which `why` names with its line', async () => {
  const { toolboard, json, on, config } = withPlugin();
  await toolboard('lock --platform slack --only web');
  await toolboard('enable read_file --platform slack');
  await toolboard('disable web_extract --platform slack');
  expect((await on('slack')).allowed).toEqual(['read_file', 'web_search']);
  expect(config()).not.toContain('disabled_tool');
  const [{ reasons }] = (await json('why write_file --platform slack')).answers;
  const { line } = reasons.find(({ message }) => message === 'The lock on “Slack” does not allow it');
  expect(config().split('\n')[line - 1]).toContain('slack: [web_search, read_file]');
});

test('`check` fails once the list outgrows the lock, until it is locked again', async () => {
  const home = withPlugin();
  await home.toolboard('lock --platform slack --only web');
  home.write({ 'config.yaml': home.config() + SERVERS });
  expect(await problems(home)).toMatchObject([{ code: 'lock-loose' }]);
  expect((await home.toolboard('check')).code).toBe(1);
  await home.toolboard('lock --platform slack');
  expect(await problems(home)).toEqual([]);
});

test('a lock that is taken out is drift even if no tool changes, and can be put back or restored', async () => {
  const { toolboard, json, on, config, write } = withPlugin(`platform_toolsets:\n  acp: []\n${ENABLED}`);
  const unlocked = config();
  await toolboard('lock --platform acp');
  const [save] = (await json('history')).history;
  expect(save.effects).toMatchObject([{ surfaces: ['acp'], locked: true }]);
  write({ 'config.yaml': unlocked });
  expect((await toolboard('list')).stdout).toContain('acp lost its lock');
  await toolboard('restore last-seen');
  expect((await on('acp')).locked).toBe(true);
  await toolboard(`restore ${save.id}`);
  expect(config()).toBe(unlocked);
  expect((await json('history')).drift).toBeNull();
});

test('a plugin that is too old for locks enforces none, and locking updates it', async () => {
  const config = `platform_toolsets: {slack: [file]}\n${settings('allowed_tools: {slack: [read_file]}')}`;
  const { toolboard, on } = homeWith({ 'config.yaml': config, ...pluginOfVersion('0.1.0') });
  expect((await on('slack')).unenforced).toContain('write_file');
  await toolboard('lock --platform slack');
  expect(await on('slack')).toMatchObject({ allowed: ['read_file'], unenforced: [] });
});

test.for([
  { value: 'null', allowed: [] },
  { value: '[process_manage]', allowed: ['process'] },
])('a lock written as $value lets through $allowed', async ({ value, allowed }) => {
  expect((await withPlugin(settings(`allowed_tools: {slack: ${value}}`)).on('slack')).allowed).toEqual(allowed);
});

test('a job is a way round a list, but not round a denial or a lock', async () => {
  const { json, toolboard } = withPlugin(`platform_toolsets: {slack: [cronjob, file], discord: [cronjob]}\n${ENABLED}`);
  const notes = async (platform) => (await json(`why write_file --platform ${platform}`)).answers[0].notes.join();
  expect(await notes('discord')).toContain('still has cronjob');
  await toolboard('lock --platform discord');
  expect(await notes('discord')).not.toContain('cronjob');
  await toolboard('disable write_file --platform slack');
  expect(await notes('slack'), 'the job can still have a shell').toContain('still has cronjob');
});
