import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RELEASE } from '../../shared/catalog/releases';
import { pluginOfVersion } from '../host/testing/plugin-copy';
import { homeWith } from './testing/run';

const TOKEN = 'invented-token-opens-nothing';
const OPEN = `DISCORD_BOT_TOKEN=${TOKEN}\nDISCORD_ALLOW_ALL_USERS=true\n`;
const TELEGRAM = `TELEGRAM_BOT_TOKEN=${TOKEN}\nTELEGRAM_ALLOWED_USERS=7,8\n`;
/** With these, Hermes itself leaves strangers nothing but their tools. */
const onlyTools = (terminal = '') =>
  `discord: {allow_admin_from: [1], group_allow_admin_from: [1]}
terminal: {${terminal}cwd: '${resolve('/srv/bot')}'}
gateway: {strict: true, trust_recent_files: false}
memory: {memory_enabled: false, user_profile_enabled: false}
`;
const ONLY_TOOLS = onlyTools();
const ALL = ['shell', 'read-files', 'write-files', 'past-chats', 'control', 'mcp-writes', 'memory', 'settings'];
const OF_A_SHELL = [...ALL.slice(0, 4), 'memory', 'settings'];
const limits = (settings) =>
  `plugins:\n  enabled: [toolboard]\n  entries: {toolboard: {settings: ${JSON.stringify(settings)}}}\n`;

const discordWith = (list, more = '', files = {}) =>
  homeWith({ '.env': OPEN, 'config.yaml': `platform_toolsets:\n  discord: [${list}]\n${more}`, ...files });
/** Without the row of Hermes' admins, which `forbid.test.ts` covers. */
const entriesOn = async ({ json }, platform) =>
  (await json('audit')).entries.filter(({ column, title }) => column.startsWith(platform) && !title.includes('admins'));
const rowsOn = async (home, platform) =>
  (await entriesOn(home, platform)).map(({ profile, column, who, powers }) => [
    profile,
    column,
    who,
    powers.includes('shell'),
  ]);

describe('powers', () => {
  test.for([
    ['web', []],
    ['vision', ['read-files']],
    ['tts', ['write-files']],
    ['session_search', ['past-chats']],
    ['code_execution', OF_A_SHELL],
    ['file', [...ALL.slice(0, 3), 'memory']],
    ['skills', ['shell', 'write-files', 'memory']],
    ['cronjob', OF_A_SHELL],
  ])('%s amounts to %j', async ([list, powers]) => {
    const home = discordWith(list, ONLY_TOOLS);
    expect(await entriesOn(home, 'discord')).toMatchObject([{ who: 'anyone', powers }]);
    expect((await home.toolboard('audit')).code).toBe(powers.length > 0 ? 1 : 0);
  });

  test('a path names each step with its file and line, and no secret', async () => {
    const home = discordWith('web,\n    cronjob');
    const [{ reasons, paths }] = await entriesOn(home, 'discord');
    expect(reasons).toMatchObject([{ file: expect.stringMatching(/\.env$/u), line: 2 }]);
    expect(paths[0].steps).toMatchObject([
      { message: 'Discord has cronjob.', line: 3 },
      { message: 'They can schedule a job that uses terminal.' },
    ]);
    expect(paths[0].also.join()).toMatch(/\/goal.*\/kanban|\/kanban.*\/goal/u);
    const { stdout } = await home.toolboard('audit');
    expect(stdout).toMatch(/^Anyone on Discord can run commands on this machine\./u);
    expect(stdout + JSON.stringify(await home.json('audit'))).not.toContain(TOKEN);
  });

  test('a list of admins guards only its own scope', async () => {
    const entries = await entriesOn(discordWith('web', 'discord: {allow_admin_from: [1]}\n'), 'discord');
    expect(entries.map(({ title, powers }) => [title, powers.includes('shell')])).toEqual([
      ['Discord: direct messages', false],
      ['Discord: groups', true],
    ]);
  });

  test('a sandbox is named, and holds neither past chats nor what Hermes runs', async () => {
    const home = discordWith('terminal, file', onlyTools('backend: ssh, ssh_host: h, ssh_user: u, '));
    const [{ powers, paths }] = await entriesOn(home, 'discord');
    expect(powers).toEqual(ALL.slice(0, 3));
    expect(paths.map(({ sandbox }) => sandbox)).toEqual(['ssh', 'ssh', 'ssh']);
  });

  test('an MCP tool writes unless it claims not to, and an ssh server is a shell', async () => {
    const tools = [{ name: 'find', annotations: { readOnlyHint: true } }];
    const servers = `${ONLY_TOOLS}mcp_servers: {docs: {url: u}, notes: {url: u}, ssh: {url: u}}\n`;
    const cache = {
      'cache/mcp_schema_cache.json': JSON.stringify({ docs: { tools }, notes: { tools: [{ name: 'find' }] } }),
    };
    const powersWith = async (list) => (await entriesOn(discordWith(list, servers, cache), 'discord'))[0].powers;
    expect(await powersWith('web, docs')).toEqual([]);
    expect(await powersWith('web, notes')).toEqual(['mcp-writes']);
    expect(await powersWith('web, ssh')).toEqual(['shell', 'mcp-writes']);
  });

  const plugin = (manifest, code) => ({
    'plugins/extra/plugin.yaml': `name: extra\n${manifest}`,
    'plugins/extra/__init__.py': code,
  });
  test.for([
    ['that Hermes has recorded', { 'cache/plugin_toolset_keys.json': '{"toolset_keys": ["extra"]}' }],
    ['that names its tools', plugin('provides_tools: [wipe]', 'ctx.register_tool(name="wipe", toolset="extra")')],
    ['that names nothing', plugin('', '')],
  ])('a plugin %s may have any power, until the fix takes it from strangers', async ([, files]) => {
    const home = discordWith('web, extra', `${ONLY_TOOLS}plugins: {enabled: [extra]}\n`, files);
    const { code, stdout } = await home.toolboard('audit');
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^Anyone on Discord can use .*extra.*anything/u)]);
    expect(await entriesOn(home, 'discord')).toMatchObject([{ powers: ALL }]);
    expect((await home.toolboard('check')).stdout).toContain('warning open-to-anyone');
    await home.toolboard('fix open-to-anyone --install-plugin');
    expect(await entriesOn(home, 'discord')).toMatchObject([{ powers: [], unknown: [] }]);
    expect((await home.on('discord')).allowed).toContain('web_search');
  });

  test('so may a plugin’s tool that a catalog knows, and the review says who gets it', async () => {
    const { catalog } = DEFAULT_RELEASE;
    const extra = { ...catalog.toolsets.spotify, tools: ['wipe'] };
    const home = discordWith('web', `${ONLY_TOOLS}known_plugin_toolsets: {discord: [extra]}\n`, {
      'catalog.json': JSON.stringify({
        ...catalog,
        tools: { ...catalog.tools, wipe: { toolset: 'extra', schemaBytes: 9 } },
        toolsets: { ...catalog.toolsets, extra },
        pluginToolsets: [...catalog.pluginToolsets, 'extra'],
      }),
    });
    const toolboard = (line) => home.toolboard(line, '--catalog', `${home.home}/catalog.json`);
    expect((await toolboard('audit')).code).toBe(0);
    expect((await toolboard('enable extra --platform discord')).stdout).toContain('anyone on Discord can use extra');
    expect((await toolboard('audit')).code).toBe(1);
  });

  test('a lock is open under a plugin that is too old, and the fix that updates it counts as closing it', async () => {
    const lock = limits({ allowed_tools: { discord: ['web_search'] } });
    const { toolboard } = discordWith('web', lock, pluginOfVersion('0.1.0'));
    expect((await toolboard('audit')).code).toBe(1);
    expect(await toolboard('fix open-to-anyone')).toMatchObject({ code: 0, stderr: '' });
    expect((await toolboard('audit')).code).toBe(0);
  });

  test('a lock holds for jobs and commands, but only once the plugin is there', async () => {
    const home = discordWith('web, cronjob', limits({ allowed_tools: { discord: ['cronjob'] } }));
    expect((await home.toolboard('audit')).code).toBe(1);
    await home.toolboard('plugin install');
    expect(await entriesOn(home, 'discord')).toMatchObject([{ who: 'anyone', powers: [] }]);
    expect((await home.toolboard('check')).stdout).not.toContain('open-to-anyone');
  });
});

test('`check` warns of an open bot, and the review of a power that it gains', async () => {
  const home = discordWith('web', ONLY_TOOLS);
  expect((await home.toolboard('check')).stdout).not.toContain('open-to-anyone');
  const { stdout, stderr } = await home.toolboard('enable session_search --platform discord');
  expect(stdout + stderr).toContain('anyone on Discord can read other people’s chats');
  const warning = { code: 'open-to-anyone', severity: 'warning', line: 2 };
  expect((await home.json('check')).findings).toContainEqual(expect.objectContaining(warning));
});

describe('profiles and parts', () => {
  const ROUTED = {
    '.env': `${TELEGRAM}TELEGRAM_GROUP_ALLOWED_CHATS=-5\n`,
    'config.yaml':
      'multiplex_profiles: true\nprofile_routes: [{platform: telegram, profile: kin, chat_id: "-5"}]\nplatform_toolsets: {telegram: [safe]}\n',
    'profiles/kin/config.yaml': 'platform_toolsets: {telegram: [terminal]}\n',
  };

  test('a routed chat has the bot’s senders and the other profile’s tools', async () => {
    const home = homeWith(ROUTED);
    expect(await entriesOn(home, 'telegram')).toMatchObject([
      { profile: 'default', who: 'listed' },
      {
        profile: 'kin',
        via: 'default',
        who: 'group',
        paths: [{ steps: [{ message: 'Telegram has terminal.' }, {}] }, {}, {}, {}, {}, {}],
      },
    ]);
    expect(await home.json('who --platform telegram --user 9 --chat=-5')).toMatchObject({
      admitted: true,
      profile: 'kin',
      offered: ['process', 'terminal'],
    });
    expect((await home.toolboard('why terminal --platform telegram')).stdout).toContain('-5 is served by profile kin');
  });

  test('what cannot be read is a named row, and stops nothing else', async () => {
    const home = homeWith({ ...ROUTED, 'profiles/kin/config.yaml': 'a: [', 'cron/jobs.json': '{' });
    const { entries } = await home.json('audit');
    expect(entries.filter(({ who }) => who === 'unknown')).toMatchObject([
      { profile: 'default', title: 'Unreadable: jobs.json', powers: ALL },
      { profile: 'kin', title: 'Unreadable: config.yaml' },
    ]);
    expect(entries).toContainEqual(expect.objectContaining({ column: 'telegram', who: 'listed' }));
    expect((await home.toolboard('audit --profile kin')).code).toBe(1);
  });

  test('owners, others and a chat have their own rows, and a sender gets every part that fits', async () => {
    const settings = {
      owners: { telegram: ['7'] },
      allowed_tools: { 'telegram/others': ['clarify', 'todo'] },
      disabled_tools: { 'telegram/chat/-5': ['todo'] },
    };
    const home = homeWith({
      '.env': `${TELEGRAM}TELEGRAM_ALLOW_ALL_USERS=1\n`,
      'config.yaml': `platform_toolsets: {telegram: [terminal, todo, clarify]}\n${limits(settings)}`,
    });
    await home.toolboard('plugin install');
    expect(await rowsOn(home, 'telegram')).toEqual([
      ['default', 'telegram/others', 'anyone', false],
      ['default', 'telegram', 'listed', true],
      ['default', 'telegram/chat/-5', 'group', false],
      ['default', 'telegram/chat/-5', 'listed', true],
    ]);
    expect((await home.toolboard('audit')).code).toBe(0);
    const offered = async (flags) => (await home.json(`who --platform telegram ${flags}`)).offered;
    expect(await offered('--user 7 --chat 7')).toContain('terminal');
    expect(await offered('--user 9 --chat 9')).toEqual(['clarify', 'todo']);
    expect(await offered('--user 9 --chat -5')).toEqual(['clarify']);
    expect(await offered('--user 7 --chat -6 --thread 3')).toEqual(['clarify', 'todo']);
  });

  test('jobs and webhook routes have their own lists', async () => {
    const home = homeWith({
      'config.yaml': 'platforms: {webhook: {enabled: true, extra: {routes: {pr: {secret: s, toolsets: [web]}}}}}\n',
      'cron/jobs.json': JSON.stringify({
        jobs: [{ id: 'a', enabled_toolsets: ['web'] }, { id: 'b' }, { id: 'c', enabled: false }],
      }),
    });
    expect([...(await rowsOn(home, 'webhook')), ...(await rowsOn(home, 'cron'))]).toEqual([
      ['default', 'webhook/route/pr', 'secret', false],
      ['default', 'cron/job/a', 'local', false],
      ['default', 'cron/job/b', 'local', true],
      ['default', 'cron/job/c', 'nobody', false],
    ]);
  });
});

test('an unquoted Discord id keeps all of its digits', async () => {
  const home = homeWith({
    '.env': `DISCORD_BOT_TOKEN=${TOKEN}\n`,
    'config.yaml': 'discord: {allow_from: [411000000000000001]}\n',
  });
  const admitted = async (user) => (await home.json(`who --platform discord --chat 1 --user ${user}`)).admitted;
  expect([await admitted('411000000000000001'), await admitted('411000000000000000')]).toEqual([true, false]);
});

describe('jobs and routes', () => {
  test('a route takes its own list to the profile that serves it, where a lock holds it', async () => {
    const home = homeWith({
      '.env': 'WEBHOOK_ENABLED=true\n',
      'config.yaml': 'multiplex_profiles: true\n',
      'webhook_subscriptions.json': JSON.stringify({ ci: { secret: TOKEN, profile: 'kin', toolsets: ['terminal'] } }),
      'profiles/kin/config.yaml': 'platform_toolsets: {webhook: [web]}\n',
    });
    const who = () => home.json('who --platform webhook --user x --chat ci');
    expect(await rowsOn(home, 'webhook')).toEqual([['kin', 'webhook/route/ci', 'secret', true]]);
    expect(await who()).toMatchObject({ admitted: true, profile: 'kin', offered: ['process', 'terminal'] });

    await home.toolboard('lock --platform webhook/route/ci --only web --profile kin --install-plugin');
    expect(await who()).toMatchObject({ parts: ['webhook/route/ci'], offered: [] });
    expect((await home.toolboard('check --profile kin')).stdout).not.toContain('part-gone');
  });

  test('`who` takes a part’s key, names the limits that a job keeps, and admits none that cannot run', async () => {
    const { json, toolboard } = homeWith({
      '.env': TELEGRAM,
      'cron/jobs.json': JSON.stringify({ jobs: [{ id: 'a1' }, { id: 'b2', enabled: false }] }),
      'toolboard/jobs/a1.json': JSON.stringify({ format: 1, job: 'a1', columns: ['telegram', 'telegram/groups'] }),
    });
    await toolboard('disable terminal --platform telegram/groups --install-plugin');
    const who = (key, chat) => json(`who --platform ${key} --user 7 --chat ${chat}`);
    const limited = { admitted: true, parts: ['telegram/groups'], offered: expect.not.arrayContaining(['terminal']) };
    expect([await who('telegram/groups', '-5'), await who('cron/job/a1', 'x')]).toMatchObject([limited, limited]);
    expect([await who('cron', 'b2'), await who('cron', 'gone')]).toMatchObject([
      { admitted: false },
      { admitted: false },
    ]);
    expect((await toolboard('why terminal --platform cron/job/a1')).stdout).toContain('rewritten in Telegram: Groups');
  });
});

test('a profile’s alike local platforms share a line, and keep their own entries in JSON', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': '', 'profiles/work/config.yaml': '' });
  const lines = (await toolboard('audit')).stdout.split('\n').filter((line) => line.includes('TUI'));
  expect(lines).toEqual(['default', 'work'].map((name) => expect.stringMatching(`^CLI, TUI.* ${name} `)));
  expect((await json('audit')).entries.filter(({ kind }) => kind === 'local')).toHaveLength(8);
});

test('a job’s script and the dashboard’s login give a shell whatever the tools', async () => {
  const { json } = homeWith({
    'config.yaml': 'platform_toolsets: {cron: [todo]}\ndashboard: {basic_auth: {username: ana, password_hash: x}}\n',
    'cron/jobs.json': JSON.stringify({ jobs: [{ id: 'a', no_agent: true, script: 'report.sh' }] }),
  });
  const { entries, headline } = await json('audit');
  const powersOn = (key) => entries.find(({ column }) => column === key).powers;
  expect([powersOn('cron/job/a'), powersOn('dashboard')]).toEqual([OF_A_SHELL, ALL]);
  expect(headline).toContain('comes from your files alone');
  expect(await json('who --platform dashboard --user x --chat x')).toMatchObject({ admitted: true, powers: ALL });
});

test.for([
  ['its key', 'matrix: {ignore_user_patterns: ["^@bridge_"]}\n', ''],
  ['its variable', '', 'MATRIX_IGNORE_USER_PATTERNS=^@bridge_\n'],
])('where Matrix ignores senders by %s, nobody is said to get in for certain', async ([, config, variable]) => {
  const admitted = async (home, user) =>
    (await home.json(`who --platform matrix --chat !room:example.org --user ${user}`)).admitted;
  const botWith = (admission) =>
    homeWith({ 'config.yaml': config, '.env': `MATRIX_ACCESS_TOKEN=${TOKEN}\n${variable}${admission}\n` });

  const open = botWith('MATRIX_ALLOW_ALL_USERS=true');
  expect((await entriesOn(open, 'matrix')).map(({ who }) => who)).toEqual(['unknown']);
  const listed = botWith('MATRIX_ALLOWED_USERS=@bridge_1:example.org');
  expect(await admitted(listed, '@bridge_1:example.org')).toBeNull();
  expect(await admitted(listed, '@ana:example.org')).toBe(false);
});
