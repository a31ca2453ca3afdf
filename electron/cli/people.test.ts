import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { pluginOfVersion } from '../host/testing/plugin-copy';
import { homeWith, mcpCache } from './testing/run';

const FAMILY = 'telegram/people/family';
const OTHERS = 'telegram/others';
const WEB = ['web_extract', 'web_search'];
const SHARED = { owners: { telegram: ['1'] }, allowed_tools: { [OTHERS]: WEB } };
const WITH_FAMILY = { ...SHARED, people: { telegram: { family: ['2', '3'] } } };

async function bot(settings) {
  const configWith = (more) =>
    stringify({
      platform_toolsets: { telegram: ['terminal', 'file', 'web', 'todo', 'mail'] },
      mcp_servers: { mail: { url: 'http://127.0.0.1:9' } },
      plugins: { enabled: ['toolboard'], entries: { toolboard: { settings: more } } },
    });
  const home = homeWith({
    'config.yaml': configWith(settings),
    '.env': 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=1,2,3,4\n',
    ...mcpCache({ mail: ['read', 'send'] }),
  });
  await home.toolboard('plugin install');
  await home.toolboard('history --keep');
  return {
    ...home,
    settings: () => parse(home.config()).plugins.entries.toolboard.settings,
    editByHand: (more) => home.write({ 'config.yaml': configWith(more) }),
    who: (user) => home.json(`who --platform telegram --user ${user} --chat ${user}`),
    allowed: async (key) => (await home.json(`list --platform ${key}`)).surfaces[key].allowed,
    errorOf: async (...line) => (await home.json(...line)).error?.code,
  };
}

test('naming people gives them nothing, and a tick beyond everyone else writes their lock', async () => {
  const { toolboard, json, settings, allowed, who } = await bot(SHARED);
  const named = await json('people family 2 3 --platform telegram');
  expect(named.effects).toMatchObject([
    {
      surfaces: [FAMILY],
      gained: [],
      lost: [],
      limits: [{ kind: 'people', after: { ids: ['2', '3'] }, from: OTHERS }],
    },
  ]);
  expect(await allowed(FAMILY)).toEqual(WEB);
  expect((await who(2)).parts).toEqual([FAMILY, OTHERS]);

  await toolboard(`enable todo --platform ${FAMILY}`);
  expect(settings().allowed_tools).toEqual({ [OTHERS]: WEB, [FAMILY]: [...WEB, 'todo'] });
  expect((await who(2)).parts).toEqual([FAMILY]);
  expect((await who(4)).parts).toEqual([OTHERS]);
  expect((await who(1)).parts).toEqual([]);

  await toolboard(`reset --platform ${FAMILY}`);
  expect(settings()).toEqual(WITH_FAMILY);
});

test('a list that gets a lock keeps the folders, approvals and commands that it had from everyone else', async () => {
  const conditions = {
    folders: { [OTHERS]: { read: ['~/Public'], write: [] } },
    needs_approval: { [OTHERS]: ['web_extract'] },
    allowed_commands: { [OTHERS]: ['model'] },
  };
  const { toolboard, settings } = await bot({ ...WITH_FAMILY, ...conditions });
  await toolboard(`enable read_file --platform ${FAMILY}`);
  for (const [setting, { [OTHERS]: limit }] of Object.entries(conditions))
    expect(settings()[setting]).toEqual({ [OTHERS]: limit, [FAMILY]: limit });
});

test('a person is in one list, and the review says what moving them does', async () => {
  const { toolboard, json, settings, errorOf } = await bot({
    ...SHARED,
    people: { telegram: { family: ['2'], friends: ['3'] } },
    allowed_tools: { [OTHERS]: WEB, [FAMILY]: ['read_file', 'web_search'] },
    folders: { [FAMILY]: { read: ['~/Recipes'] } },
  });
  const { stdout } = await toolboard('people family 2 3 --platform telegram');
  expect(stdout).toContain('3 joins. They were in “Telegram: Friends”.');
  expect(stdout).toMatch(/Reads files only in ~\/Recipes\. Cannot write files\.\s+\S+ read_file.*\s+\S+ web_extract/);
  expect(settings().people).toEqual({ telegram: { family: ['2', '3'], friends: [] } });

  expect(await errorOf('people family 1 --platform telegram')).toBe('is-owner');
  expect(await errorOf('people family @ana --platform telegram')).toBe('wrong-id');
  expect(await errorOf('people a/b 4 --platform telegram')).toBe('bad-name');
  expect(await errorOf('people family 4 --platform cron')).toBe('no-people');

  const promoted = await json('owners 1 3 --platform telegram');
  expect(promoted.effects.at(-1).gained).toContain('terminal');
  await toolboard('people family --platform telegram');
  expect(settings()).toEqual({ ...SHARED, owners: { telegram: ['1', '3'] }, people: { telegram: { friends: [] } } });
});

test('folders are replaced and lifted, and a relative one is written out', async () => {
  const { toolboard, json, settings, errorOf } = await bot(SHARED);
  const folders = `folders --platform ${OTHERS}`;
  const { effects } = await json(`${folders} --read ~/Recipes --read docs --write /srv/drop`);
  const limit = { read: ['~/Recipes', resolve('docs')], write: ['/srv/drop'] };
  expect(settings().folders).toEqual({ [OTHERS]: limit });
  expect(effects).toEqual([
    { surfaces: [OTHERS], gained: [], lost: [], tokens: 0, limits: [{ kind: 'folders', after: limit }] },
  ]);
  expect((await json('history')).history[0].effects).toEqual(effects);

  for (const wrong of [[], ['--anywhere', '--read', '/a'], ['--read', '']])
    expect((await toolboard(folders, ...wrong)).code).toBe(2);
  expect(await errorOf(`folders --platform ${FAMILY} --read ~bob/x`)).toBe('bad-folder');
  await toolboard(`${folders} --anywhere`);
  expect(settings()).toEqual(SHARED);

  await toolboard('folders --platform telegram --read /srv');
  expect(await errorOf(`${folders} --anywhere`)).toBe('limited-above');
});

test('a tool goes from off to asking, to on for good, and to off without a trace', async () => {
  const { toolboard, json, settings, allowed, errorOf } = await bot(SHARED);
  await toolboard(`enable todo mail --platform ${OTHERS} --approval`);
  expect(settings().needs_approval).toEqual({ [OTHERS]: ['todo', 'mcp-mail'] });
  expect(await allowed(OTHERS)).toContain('mcp__mail__send');
  expect((await json(`enable todo --platform ${OTHERS} --approval`)).status).toBe('unchanged');

  await toolboard(`enable todo mail:read --platform ${OTHERS}`);
  expect(settings().needs_approval[OTHERS]).toContain('mcp__mail__send');
  expect(settings().needs_approval[OTHERS]).not.toContain('mcp__mail__read');
  await toolboard(`disable todo mail --platform ${OTHERS}`);
  expect(settings()).toEqual(SHARED);

  await toolboard('enable web_search --platform telegram --approval');
  expect(await errorOf(`enable web_search --platform ${OTHERS}`)).toBe('limited-above');
  expect(await errorOf('enable web --platform cron --approval')).toBe('no-people');
  expect((await toolboard('enable web --everywhere --approval')).code).toBe(2);
});

test('a lock keeps the chat commands that it names, but none that starts work beyond it', async () => {
  const { toolboard, json, settings } = await bot(SHARED);
  const lock = `lock --platform ${OTHERS} --commands`;
  expect((await toolboard(lock, '/Model,hb,help')).stdout).toContain('Guests may use /model and /heartbeat.');
  expect(settings().allowed_commands).toEqual({ [OTHERS]: ['model', 'heartbeat'] });
  expect((await json(lock, 'bp')).error.message).toContain(
    '/blueprint: it starts work that their limits would not apply to',
  );
  expect((await json(lock, 'modle')).error.message).toContain('Did you mean /model?');

  await toolboard(`unlock --platform ${OTHERS}`);
  expect(settings()).toEqual({ owners: SHARED.owners });
});

test('a lock can name an alias, which counts as its target, and a command that Toolboard does not know', async () => {
  const { toolboard, json, settings, config, write } = await bot(SHARED);
  const quick = {
    home: { type: 'alias', target: '/sethome here' },
    up: { type: 'exec', command: 'uptime' },
    load: { type: 'alias', target: 'up' },
  };
  const env = 'TELEGRAM_BOT_TOKEN=1:mock-token\nTELEGRAM_ALLOW_ALL_USERS=true\n';
  write({ 'config.yaml': `${config()}\nquick_commands: ${JSON.stringify(quick)}\n`, '.env': env });
  const lock = `lock --platform ${OTHERS} --only todo --commands`;
  const powers = async () => (await json('who --platform telegram --user 55 --chat 55')).powers;
  expect((await toolboard(lock, 'weather')).stdout).toContain('/weather.');
  expect(await powers()).toContain('shell');
  expect((await json('check')).findings.filter(({ code }) => code === 'unknown-name')).toMatchObject([
    { severity: 'note' },
  ]);
  await toolboard(lock, 'home');
  expect(settings().allowed_commands).toEqual({ [OTHERS]: ['home'] });
  expect(await powers()).toEqual(['settings']);
  for (const name of ['up', 'load', 'model --global']) expect((await toolboard(lock, name)).code).toBe(3);
});

test.for([
  ['folders', { folders: { [OTHERS]: { read: ['/a'], write: [] } } }, {}, 'no longer limited to some folders'],
  ['approval', { needs_approval: { [OTHERS]: ['web_search'] } }, {}, 'No longer asks you about web_search'],
  ['commands', {}, { allowed_commands: { [OTHERS]: ['restart'] } }, 'Guests may use /restart'],
  ['an idle denial', { disabled_tools: { telegram: ['vision_analyze'] } }, {}, 'No longer keeps vision_analyze off'],
  [
    'people',
    { allowed_tools: { [OTHERS]: [], [FAMILY]: WEB }, people: { telegram: { family: ['2'] } } },
    { allowed_tools: { [OTHERS]: [], [FAMILY]: WEB }, people: { telegram: { family: ['2', '4'] } } },
    '4 joins',
  ],
])('an outside change to %s that changes no tick is drift, and is put back', async ([, before, after, words]) => {
  const { toolboard, json, settings, editByHand } = await bot({ ...SHARED, ...before });
  await toolboard('history');
  editByHand({ ...SHARED, ...after });
  expect((await toolboard('list')).stdout).toContain(words);
  await toolboard('restore last-seen');
  expect(settings()).toEqual({ ...SHARED, ...before });
  expect((await json('history')).drift ?? null).toBeNull();
});

test('an unquoted id of 19 digits in a list of people keeps every digit', async () => {
  const { toolboard, config } = homeWith({
    'config.yaml':
      'plugins:\n  entries:\n    toolboard:\n      settings:\n        people: {discord: {mods: [1234567890123456789]}}\n',
  });
  const { stdout } = await toolboard('people mods 1234567890123456789 5 --platform discord');
  expect(stdout).toContain('  5 joins.');
  expect(config()).toMatch(/mods: \[1234567890123456789, ['"]5['"]\]/);
});

test('`list` and `why` show what limits a column besides its ticks', async () => {
  const { toolboard, json } = await bot({
    ...WITH_FAMILY,
    allowed_tools: { [OTHERS]: WEB, [FAMILY]: ['read_file', 'todo'] },
    needs_approval: { [FAMILY]: ['todo'] },
    folders: { [FAMILY]: { read: ['~/Recipes'] } },
  });
  expect((await json('list')).surfaces[FAMILY]).toMatchObject({
    needsApproval: ['todo'],
    folders: { read: ['~/Recipes'], write: [] },
    people: ['2', '3'],
  });
  const { stdout } = await toolboard(`list --platform ${FAMILY}`);
  expect(stdout).toMatch(/^todo +asks/mu);
  expect(stdout).toContain('People: 2, 3\n  Reads files only in ~/Recipes. Cannot write files.');
  const [todo] = (await json(`why todo --platform ${FAMILY}`)).answers;
  expect(todo).toMatchObject({ state: 'on', needsApproval: true });
  expect(todo.reasons).toContainEqual(expect.objectContaining({ code: 'why.approval', line: expect.any(Number) }));
  expect((await toolboard(`why read_file --platform ${FAMILY}`)).stdout).toContain('Reads files only in ~/Recipes');
});

test('the review warns of tools that get past the folders, once, and offers to turn them off', async () => {
  const { toolboard } = await bot({ ...SHARED, allowed_tools: { [OTHERS]: ['read_file', 'mcp__mail__read'] } });
  const first = (await toolboard(`folders --platform ${OTHERS} --read /srv/docs`)).stdout;
  expect(first).toContain('does not know whether');
  expect(first).toContain(`toolboard disable mcp-mail --platform ${OTHERS}`);
  const second = (await toolboard(`enable terminal --platform ${OTHERS}`)).stdout;
  expect(second).toContain('terminal can run programs');
  expect(second).not.toContain('does not know whether');
  expect((await toolboard(`folders --platform ${OTHERS} --read ~`)).stdout).toContain('holds your whole home folder');
});

test('a plugin of 0.2.0 enforces neither folders nor lists of people, and setting one updates it', async () => {
  const { toolboard, json, allowed, write } = await bot({ ...WITH_FAMILY, folders: { [OTHERS]: { read: ['/a'] } } });
  write(pluginOfVersion('0.2.0'));
  const unenforced = async () => (await json('check')).findings.filter(({ code }) => code === 'denial-unenforced');
  expect(JSON.stringify(await unenforced())).toMatch(/hold no tool back\. The installed Toolboard plugin is too old/u);
  expect(await allowed(OTHERS)).toEqual(WEB);
  expect(await allowed(FAMILY)).toContain('terminal');
  await toolboard(`folders --platform ${OTHERS} --read /b`);
  expect(await unenforced()).toEqual([]);
});

test('a job has the limits of its maker as they are now, with or without the plugin’s note', async () => {
  const { toolboard, allowed, write, settings } = await bot(WITH_FAMILY);
  const origin = (id) => ({ platform: 'telegram', chat_id: id, user_id: id });
  const maker = { platform: 'telegram', chat_type: 'dm', chat: '4', user: '4' };
  const jobs = [
    { id: 'noted', origin: origin('4') },
    { id: 'imported', origin: origin('2') },
    { id: 'mine', origin: origin('1') },
  ];
  write({
    'cron/jobs.json': JSON.stringify({ jobs }),
    'toolboard/jobs/noted.json': JSON.stringify({ format: 1, job: 'noted', columns: [OTHERS], maker }),
  });
  expect(await allowed('cron/job/noted')).toEqual(WEB);
  expect(await allowed('cron/job/imported')).toEqual(WEB);
  expect(await allowed('cron/job/mine')).toContain('terminal');

  await toolboard(`enable todo --platform ${FAMILY}`);
  expect(settings()).not.toHaveProperty('disabled_tools');
  expect(await allowed('cron/job/imported')).toEqual(['todo', ...WEB]);
  await toolboard('people family 2 4 --platform telegram');
  expect(await allowed('cron/job/noted')).toEqual(['todo', ...WEB]);
});
