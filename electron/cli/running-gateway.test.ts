import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pluginCopy } from '../host/testing/plugin-copy';
import { homeWith } from './testing/run';
import { sharedBot } from './testing/sharing';

const json = JSON.stringify;
const TOKEN = 'TELEGRAM_BOT_TOKEN=invented\n';
const LISTED = `${TOKEN}TELEGRAM_ALLOWED_USERS=7\n`;
/** No process of this machine has this number, as with a gateway in a container. */
const { pid } = spawnSync(process.execPath, ['--version']);
const STARTED = 5000;

const gateway = (platforms = ['telegram'], more = {}) => ({
  'gateway_state.json': json({
    pid,
    start_time: STARTED,
    gateway_state: 'running',
    platforms: Object.fromEntries(platforms.map((name) => [name, { state: 'connected' }])),
    ...more,
  }),
});
const note = (variables, settings = {}, atMost = STARTED + 9, keysSet = []) => ({
  [`toolboard/gateways/${pid}.json`]: json({
    format: 1,
    pid,
    start_time: { atMost },
    version: '9.0.0',
    variables,
    settings,
    keysSet,
  }),
});

const rowsOf = async (files, column = 'telegram', ...flags) =>
  (await homeWith({ 'config.yaml': '', ...files }).json('audit', ...flags)).entries.filter(
    (row) => row.column === column,
  );
const whoOn = async (...asked) => (await rowsOf(...asked)).map(({ who }) => who);

describe('with the note of the running gateway', () => {
  const OPEN = { TELEGRAM_ALLOW_ALL_USERS: 'true', TELEGRAM_ALLOWED_USERS: '7' };

  test('a flag that only the service sets opens the bot, in `audit` and in `who`', async () => {
    const home = homeWith({ 'config.yaml': '', '.env': LISTED, ...gateway(), ...note(OPEN) });
    const { code, stdout } = await home.toolboard('audit');
    expect([code, stdout]).toEqual([1, expect.stringContaining('from its service or container')]);
    expect(await home.json('who --platform telegram --user 9 --chat 9')).toMatchObject({ admitted: true });
  });

  test.for([
    ['a token and a list that no file has', '', note({ TELEGRAM_ALLOWED_USERS: '7' }), 'listed'],
    [
      'a list that cancels the files’ flag',
      `${TOKEN}GATEWAY_ALLOW_ALL_USERS=1`,
      note({ TELEGRAM_ALLOWED_USERS: '7' }),
      'listed',
    ],
    ['no list at all', TOKEN, note({}), 'nobody'],
    ['a flag that `.env` got since the start', `${LISTED}TELEGRAM_ALLOW_ALL_USERS=1`, note({}), 'anyone'],
    ['a flag that `.env` has switched off since', `${LISTED}TELEGRAM_ALLOW_ALL_USERS=0`, note(OPEN), 'anyone'],
    ['a `*` that the config has lost since', TOKEN, note({}, { 'telegram.allow_from': ['*'] }), 'anyone'],
    ['a value that was withheld', TOKEN, note({ TELEGRAM_ALLOWED_USERS: null }), 'unknown'],
    ['a note of an earlier gateway with that number', LISTED, note(OPEN, {}, STARTED - 1), 'listed'],
  ])('%s', async ([, env, noted, who]) => {
    expect(await whoOn({ '.env': env, ...gateway(), ...noted })).toEqual([who]);
  });

  test('a list of admins that the config has got since the start does not hold yet', async () => {
    const admins = { 'telegram.allow_admin_from': ['7'], 'telegram.group_allow_admin_from': ['7'] };
    const config =
      'platform_toolsets: {telegram: [todo]}\ntelegram: {allow_admin_from: [7], group_allow_admin_from: [7]}';
    const hasShell = async (settings) => {
      const [{ powers }] = await rowsOf({
        'config.yaml': config,
        '.env': TOKEN,
        ...gateway(),
        ...note(OPEN, settings),
      });
      return powers.includes('shell');
    };
    expect([await hasShell(admins), await hasShell({})]).toEqual([false, true]);
  });

  test('the headline no longer says that it rests on files alone', async () => {
    const headlineOf = async (files) =>
      (await homeWith({ '.env': LISTED, ...gateway(), ...files }).toolboard('audit')).stdout;
    expect(await headlineOf({})).toContain('files alone');
    expect(await headlineOf(note({}))).not.toContain('files alone');
  });

  test('the note ends with its gateway', async () => {
    expect(await whoOn({ '.env': LISTED, ...gateway([], { gateway_state: 'stopped' }), ...note(OPEN) })).toEqual([
      'listed',
    ]);
  });
});

describe('without a note', () => {
  test.for([
    ['a bot whose files admit nobody', { '.env': TOKEN }, 'telegram', ['nobody']],
    ['that bot, connected', { '.env': TOKEN, ...gateway() }, 'telegram', ['unknown']],
    ['a connected bot with a list', { '.env': LISTED, ...gateway() }, 'telegram', ['listed']],
    ['a connected bot that no file knows', gateway(['discord']), 'discord', ['unknown']],
    [
      'a bot that only an earlier gateway connected',
      gateway([], { platforms: { discord: { writer_pid: 1 } } }),
      'discord',
      [],
    ],
    ['an enabled bot with no token', { 'config.yaml': 'slack: {enabled: true}' }, 'slack', ['unknown']],
    [
      'an API server with no key',
      { 'config.yaml': 'platforms: {api_server: {enabled: true}}' },
      'api_server',
      ['secret'],
    ],
    ['an API server that `.env` asks for', { '.env': 'API_SERVER_ENABLED=true' }, 'api_server', ['secret']],
    ['a connected API server', gateway(['api_server']), 'api_server', ['secret']],
    [
      'a flag that refers to a variable',
      { '.env': TOKEN, 'config.yaml': 'GATEWAY_ALLOW_ALL_USERS: ${OPEN}' },
      'telegram',
      ['unknown'],
    ],
  ])('%s', async ([, files, column, who]) => {
    expect(await whoOn(files, column)).toEqual(who);
  });
});

describe('a gateway whose process cannot be seen', () => {
  const loaded = (atMost) => ({ [`toolboard/loaded/${pid}.json`]: json({ format: 1, pid, start_time: { atMost } }) });
  const heartbeat = (minutesAgo) => ({
    'state/gateway.heartbeat': json({ pid, updated_at: new Date(Date.now() - minutesAgo * 60_000) }),
  });

  async function unenforced(files, platform, config = '') {
    const home = homeWith({ 'config.yaml': config, '.env': LISTED });
    await home.toolboard(`disable write_file --platform ${platform} --install-plugin`);
    home.write({ ...gateway(), ...files });
    return (await home.on(platform)).unenforced;
  }

  test.for([
    ['has left no record', {}, ['write_file']],
    ['has left no record, and has a heartbeat', heartbeat(1), ['write_file']],
    ['has only the record of its container’s last start', loaded(STARTED - 1), ['write_file']],
    ['has left its record', loaded(STARTED + 1), []],
    ['has left only its note', note({}), []],
    ['was ended by a signal', { 'state/gateway.lifecycle.json': json({ pid, phase: 'exited' }) }, []],
    ['was killed an hour ago', heartbeat(60), []],
  ])('and %s', async ([, files, tools]) => {
    expect(await unenforced(files, 'telegram')).toEqual(tools);
  });

  test.for(['cli', 'tui', 'desktop', 'acp'])('decides for %s from Hermes 0.22 on', async (platform) => {
    expect(await unenforced({}, platform)).toEqual([]);
    expect(await unenforced({}, platform, '_config_version: 50\n')).toEqual(['write_file']);
  });
});

describe('later releases', () => {
  const installed = (version) => ({ 'hermes-agent/hermes_cli/__init__.py': `__version__ = "${version}"\n` });

  test.for([
    ['allow_all_users: true', TOKEN, 'nobody', 'anyone'],
    ['', `${TOKEN}TELEGRAM_ALLOWED_USERS=["*"]`, 'nobody', 'anyone'],
    ['platforms: {telegram: {extra: {allowed_users: [7]}}}', TOKEN, 'nobody', 'listed'],
    ['', TOKEN, 'nobody', 'unknown'],
  ])('%j with %j', async ([config, env, before, after]) => {
    const files = { 'config.yaml': config, '.env': env };
    expect([await whoOn(files), await whoOn(files, 'telegram', '--catalog', '0.22.0')]).toEqual([[before], [after]]);
  });

  test('groups that are closed by known rules are unknown in a release whose source was not read', async () => {
    const signal = { '.env': 'SIGNAL_HTTP_URL=u\nSIGNAL_ACCOUNT=+1\nSIGNAL_ALLOWED_USERS=+2\n' };
    expect(await whoOn({ ...signal, ...installed('0.23.0') }, 'signal')).toEqual(['listed', 'nobody']);
    expect(await whoOn({ ...signal, ...installed('1.0.3') }, 'signal')).toEqual(['unknown', 'listed']);
  });

  test('a second bot no longer inherits the first one’s flag', async () => {
    const files = {
      'config.yaml': 'multiplex_profiles: true',
      '.env': 'GATEWAY_ALLOW_ALL_USERS=true',
      'profiles/work/config.yaml': 'telegram: {allow_from: [7]}',
      'profiles/work/.env': 'MATRIX_ACCESS_TOKEN=invented',
      'profiles/work/pairing/matrix-approved.json': '{"@ann:example.org": {}}',
    };
    expect([await whoOn(files, 'matrix'), await whoOn(files, 'matrix', '--catalog', '0.22.0')]).toEqual([
      ['anyone'],
      ['listed'],
    ]);
  });

  test('a route matches an unquoted id, and can be for one person', async () => {
    const { json: run } = homeWith({
      'config.yaml': 'multiplex_profiles: true\nprofile_routes: [{platform: telegram, profile: kin, user_id: 8}]',
      '.env': `${TOKEN}TELEGRAM_ALLOWED_USERS=7,8`,
      'profiles/kin/config.yaml': '',
    });
    const profileOf = async (user) =>
      (await run(`who --platform telegram --user ${user} --chat -5 --catalog 0.22.0`)).profile;
    expect([await profileOf(7), await profileOf(8)]).toEqual(['default', 'kin']);
  });

  test('the Webapp has a row from 0.23 on', async () => {
    const files = { 'config.yaml': 'webapp: {enabled: true}' };
    expect([await whoOn(files, 'webapp'), await whoOn(files, 'webapp', '--catalog', '0.23.0')]).toEqual([
      [],
      ['secret'],
    ]);
  });
});

describe('other ways in', () => {
  test.for([
    ['', '', 'local'],
    ['dashboard: {oauth: {self_hosted: {client_id: c}}}', '', 'secret'],
    ['', 'HERMES_DASHBOARD_BASIC_AUTH_USERNAME=ann', 'secret'],
    ['', 'HERMES_DASHBOARD=1', 'secret'],
    ['dashboard: {public_url: "https://agent.example.org"}', '', 'unknown'],
  ])('the dashboard with %j and %j', async ([config, env, who]) => {
    expect(await whoOn({ 'config.yaml': config, '.env': env }, 'dashboard')).toEqual([who]);
  });

  test('a plugin’s platform starts without a block of its own, and has a column that can be limited', async () => {
    const home = homeWith({
      'config.yaml': 'plugins: {enabled: [bridge]}\n',
      'plugins/bridge/plugin.yaml': 'name: bridge\n',
      'plugins/bridge/__init__.py':
        'def register(ctx):\n    ctx.register_platform(\n        "office", "Office", make, check)\n',
    });
    expect((await home.json('audit --no-ask')).entries).toContainEqual(
      expect.objectContaining({ column: 'office', who: 'unknown' }),
    );
    expect((await home.on('office')).offered).toContain('terminal');
    await home.toolboard('disable terminal --platform office --install-plugin');
    expect((await home.on('office')).offered).not.toContain('terminal');
  });

  test.for([
    ['feishu', 'FEISHU_APP_ID=a\nFEISHU_APP_SECRET=s\nFEISHU_ALLOW_ALL_USERS=true', ['anyone', 'nobody']],
    [
      'line',
      'LINE_CHANNEL_ACCESS_TOKEN=t\nLINE_CHANNEL_SECRET=s\nGATEWAY_ALLOW_ALL_USERS=1\nLINE_ALLOWED_GROUPS=C1',
      ['group', 'nobody'],
    ],
    ['irc', 'IRC_SERVER=s\nIRC_CHANNEL=c\nIRC_ALLOWED_USERS=ann', ['unknown']],
    ['ntfy', 'NTFY_TOPIC=news\nNTFY_ALLOWED_USERS=news', ['unknown']],
    ['sms', 'TWILIO_ACCOUNT_SID=a\nSMS_ALLOWED_USERS=+1', ['listed']],
    ['sms', 'TWILIO_ACCOUNT_SID=a\nSMS_ALLOWED_USERS=+1\nSMS_INSECURE_NO_SIGNATURE=true', ['unknown']],
    ['raft', 'RAFT_PROFILE=p', ['secret']],
  ])('%s with %j', async ([platform, env, who]) => {
    expect(await whoOn({ '.env': env }, platform)).toEqual(who);
  });

  test('`WEBHOOK_SECRET` is the secret of a route that has none', async () => {
    const config = 'platforms: {webhook: {extra: {routes: {ci: {prompt: p}}}}}';
    const files = { 'config.yaml': config, '.env': 'WEBHOOK_ENABLED=true\nWEBHOOK_SECRET=invented' };
    expect(await whoOn(files, 'webhook/route/ci')).toEqual(['secret']);
  });
});

describe('a tool’s key that only the gateway’s service sets', () => {
  const KEYS = note({}, {}, STARTED, ['HASS_TOKEN', 'XAI_API_KEY', 'FAL_KEY', 'NOTES_TOKEN']);
  const homeOf = (files) => homeWith({ 'config.yaml': '', '.env': LISTED, ...gateway(), ...KEYS, ...files });

  test('gives its tools where the gateway serves, and says where it is set', async () => {
    const { on, toolboard, json: answer } = homeOf();
    expect((await on('telegram')).offered).toEqual(expect.arrayContaining(['ha_call_service', 'x_search']));
    expect((await on('cli')).offered).not.toContain('ha_call_service');
    expect((await answer('list --catalog 0.22.0')).surfaces.cli.offered).toContain('x_search');
    expect((await toolboard('why x_search --platform telegram')).stdout).toContain('running gateway’s environment');
  });

  test.for([
    ['the gateway has stopped', gateway([], { gateway_state: 'stopped' })],
    ['`.env` empties it', { '.env': `${LISTED}HASS_TOKEN=\n` }],
  ])('no longer counts once %s', async ([, files]) => {
    expect((await homeOf(files).on('telegram')).selected).not.toContain('ha_call_service');
  });

  test('is not reported as missing from a server’s entry', async () => {
    const config = 'mcp_servers: {notes: {url: "https://notes.invalid", headers: {Key: "${NOTES_TOKEN}"}}}';
    const codesWith = async (files) =>
      (await homeOf({ 'config.yaml': config, ...files }).json('check')).findings.map(({ code }) => code);
    expect(await codesWith(note({}))).toContain('server-variable-unset');
    expect(await codesWith({})).not.toContain('server-variable-unset');
  });
});

describe('Hermes’ old gateway.json', () => {
  const OPENING = { extra: { allow_from: ['*'] } };
  test.for([
    ['says nothing on who gets in', LISTED, { telegram: { enabled: true, token: 'invented' } }, ['listed']],
    ['has lists', LISTED, { telegram: OPENING }, ['unknown']],
    ['has lists for a bot that `.env` starts', LISTED, { telegram: { enabled: false, ...OPENING } }, ['unknown']],
    ['starts a bot by itself', '', { telegram: { enabled: true, token: 'invented' } }, ['unknown']],
    ['has lists for a bot that nothing starts', '', { telegram: { enabled: false, ...OPENING } }, []],
  ])('an entry that %s', async ([, env, platforms, who]) => {
    expect(await whoOn({ '.env': env, 'gateway.json': json({ platforms }) })).toEqual(who);
  });

  test.for([
    [{ quick_commands: { up: { type: 'exec', command: 'uptime' } } }, ['unknown']],
    [{ multiplex_profiles: true }, ['unknown']],
    [{ quick_commands: {}, profile_routes: [], multiplex_profiles: false }, []],
  ])('the settings %j for the whole gateway', async ([settings, who]) => {
    expect(await whoOn({ '.env': LISTED, 'gateway.json': json(settings) }, '')).toEqual(who);
  });
});

test('a program that this machine lacks is unknown for a gateway in a container, and missing otherwise', async () => {
  const config = 'platform_toolsets: {telegram: [computer_use], cli: [computer_use]}';
  const columnsWith = async (files) => (await homeWith({ 'config.yaml': config, ...files }).json('list')).surfaces;
  const inContainer = await columnsWith(gateway());
  expect([inContainer.telegram.uncertain, inContainer.cli.offered]).toEqual([['computer_use'], []]);
  expect((await columnsWith({})).telegram.offered).toEqual([]);
});

test('a folder that only a gateway’s container may have is not called harmless', async () => {
  const settings = {
    allowed_tools: { telegram: ['read_file'] },
    folders: { telegram: { read: [resolve('/srv/absent')] } },
  };
  const powersWith = (files) => sharedBot(['file'], settings, { files: { ...pluginCopy(), ...files } }).powers();
  expect(await powersWith({})).toEqual([]);
  expect(await powersWith({ ...gateway(), ...note({}) })).toContain('read-files');
});
