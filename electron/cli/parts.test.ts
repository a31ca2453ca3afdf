import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { homeWith } from './testing/run';

const CONFIG = 'platform_toolsets:\n  telegram: [terminal, file, web]\n  cron: [file, web]\n';
const jobs = (...all) => ({ 'cron/jobs.json': JSON.stringify({ jobs: all }) });
const DIRECTORY = JSON.stringify({ platforms: { telegram: [{ id: '-7', name: 'Family', type: 'group' }] } });

function bot(files = {}) {
  const home = homeWith({ 'config.yaml': CONFIG, 'channel_directory.json': DIRECTORY, ...files });
  return {
    ...home,
    settings: () => parse(home.config()).plugins.entries.toolboard.settings,
    allowed: async (key) => (await home.json(`list --platform ${key}`)).surfaces[key].allowed,
    findings: async () => (await home.json('check')).findings.map(({ severity, code }) => `${severity} ${code}`),
  };
}

test('a part is listed when it is named or has settings, and a known group has the limits of all groups', async () => {
  const { toolboard, json, allowed, settings, config } = bot();
  const parts = async () => Object.keys((await json('list')).surfaces).filter((key) => key.includes('/'));
  expect(await parts()).toEqual([]);
  expect(await allowed('telegram/groups')).toEqual(await allowed('telegram'));

  expect((await toolboard('disable terminal --platform telegram/groups')).code).toBe(3);
  await toolboard('enable code_execution --platform telegram');
  const review = (await toolboard('disable terminal --platform telegram/groups --install-plugin')).stdout;
  expect(review).toMatch(/toolboard disable .*code_execution.* --platform telegram\/groups/);
  await toolboard('disable code_execution --platform telegram');
  expect(config()).toContain(CONFIG);
  expect(settings()).toEqual({ disabled_toolsets: { 'telegram/groups': ['terminal'] } });
  expect(await parts()).toEqual(['telegram/groups']);
  expect((await toolboard('list')).stdout).toMatch(/telegram +telegram\/groups/);
  expect(await allowed('telegram')).toContain('terminal');
  expect(await allowed('telegram/chat/-7')).not.toContain('terminal');
  expect(await allowed('telegram/chat/8')).toContain('terminal');

  const { stdout } = await toolboard('why terminal --platform telegram/chat/-7');
  expect(stdout).toMatch(/Telegram: Groups.*\(line \d+\)/);
  expect(stdout).toContain('Telegram: Groups does not have terminal');
  await toolboard('reset --platform telegram/groups');
  expect(await parts()).toEqual([]);
});

test('a part cannot be given what its platform lacks, unless both are named', async () => {
  const { toolboard, config, allowed } = bot();
  const refused = await toolboard('enable todo --platform telegram/groups');
  expect([refused.code, config()]).toEqual([3, CONFIG]);
  expect(refused.stderr).toContain('Telegram does not have todo');
  expect((await toolboard('enable todo --platform telegram --platform telegram/groups')).code).toBe(0);
  expect(await allowed('telegram/groups')).toContain('todo');
});

test.for(['telegram/group', 'cli/groups', 'cron/chat/1', 'telegram/chat/', 'telgram/groups'])(
  '%s is no column',
  async (key) => {
    expect((await bot().toolboard(`list --platform ${key}`)).code).toBe(2);
  },
);

test('others need an owner, whose id stays text, and a new owner is drift', async () => {
  const { toolboard, settings, config, write, allowed } = bot();
  const lock = 'lock --platform telegram/others --only web --install-plugin';
  expect((await toolboard(lock)).stderr).toContain('toolboard owners ID --platform telegram');
  expect((await toolboard('owners 1234567890123456789 007 --platform telegram')).stdout).toContain(
    'Owners: 1234567890123456789, 007',
  );
  expect((await toolboard(lock)).code).toBe(0);
  expect(settings()).toEqual({
    owners: { telegram: ['1234567890123456789', '007'] },
    allowed_tools: { 'telegram/others': ['web_extract', 'web_search'] },
  });
  expect(config()).toContain(CONFIG);
  expect(await allowed('telegram/others')).toEqual(['web_extract', 'web_search']);
  expect((await toolboard('owners 1 --platform cron')).code).toBe(3);

  write({ 'config.yaml': config().replace('007', '666') });
  expect((await toolboard('list')).stdout).toContain('telegram has other owners: 1234567890123456789, 666');
});

test('a part’s denial that something else removed is drift, and history restores a part', async () => {
  const { toolboard, json, config, write, allowed } = bot();
  await toolboard('disable write_file --platform telegram/chat/-7 --install-plugin');
  const denying = config();
  write({ 'config.yaml': denying.replace('write_file', 'patch') });
  expect((await toolboard('list --platform telegram')).stdout).toContain('telegram/chat/-7 gained write_file');
  write({ 'config.yaml': denying });
  const [{ id }] = (await json('history')).history;
  expect((await toolboard(`restore ${id}`)).code).toBe(0);
  expect(await allowed('telegram/chat/-7')).toContain('write_file');
});

test('a job starts from its own list, keeps its maker’s limits, and gains nothing when a block is lifted elsewhere', async () => {
  const { toolboard, allowed, settings, write } = bot({
    'config.yaml': `${CONFIG}agent: {disabled_toolsets: [todo]}\n`,
    ...jobs({ id: 'a1', enabled_toolsets: ['terminal', 'todo'] }, { id: 'b2' }),
  });
  expect(await allowed('cron/job/a1')).toEqual(['process', 'terminal']);
  expect((await toolboard('enable web --platform cron/job/a1')).stderr).toContain('own list');

  await toolboard('enable todo --platform telegram --unblock --install-plugin');
  expect(settings().disabled_toolsets['cron/job/a1']).toEqual(['todo']);

  await toolboard('disable write_file --platform telegram/groups');
  write({
    'toolboard/jobs/b2.json': JSON.stringify({ format: 1, job: 'b2', columns: ['telegram', 'telegram/groups'] }),
  });
  expect(await allowed('cron')).toContain('write_file');
  expect(await allowed('cron/job/b2')).not.toContain('write_file');
});

test('limits whose job or chat is gone get a finding', async () => {
  const { toolboard, write, findings } = bot(jobs({ id: 'a1', enabled: false }));
  await toolboard('disable file --platform cron/job/a1 --platform telegram/chat/-7 --install-plugin');
  const gone = async () => (await findings()).filter((each) => each.endsWith('part-gone'));
  expect(await gone()).toEqual([]);
  write({ ...jobs(), 'channel_directory.json': '{}' });
  expect(await gone()).toEqual(['warning part-gone', 'note part-gone']);
});

test('an unquoted owner of 19 digits keeps every one, through a save, an edit of the owners and its restore', async () => {
  const id = '1234567890123456789';
  const line = `          discord: [${id}] # me\n`;
  const { toolboard, json, config } = bot({
    'config.yaml': `plugins:\n  entries:\n    toolboard:\n      settings:\n        owners:\n${line}`,
    '.env': 'DISCORD_BOT_TOKEN=invented\nDISCORD_ALLOW_ALL_USERS=true\n',
  });
  const partsOf = async (user) => (await json(`who --platform discord --chat 1 --user ${user}`)).parts;
  await toolboard('disable terminal --platform discord/others --install-plugin');
  expect((await toolboard(`owners ${id} --platform discord`)).stdout).toContain('already so');
  expect(config()).toContain(line);

  await toolboard(`owners ${id} 5 --platform discord`);
  expect(config()).toContain(`discord: [${id}, `);
  // To a double, these two are one number.
  await toolboard('owners 1234567890123456788 --platform discord');
  expect(await partsOf(id)).toEqual(['discord/others']);
  const [latest] = (await json('history')).history;
  await toolboard(`restore ${latest.id}`);
  expect([await partsOf(id), await partsOf('1234567890123456788')]).toEqual([[], ['discord/others']]);
});

test('a file of jobs that cannot be read is an unknown way in, and no fix takes their limits for stray', async () => {
  const { toolboard, json, write, findings } = bot(jobs({ id: 'a1' }));
  await toolboard('disable file --platform cron/job/a1 --install-plugin');
  write({ 'cron/jobs.json': '{"jobs": [{"id": "a1"' });
  expect(await findings()).not.toContain('warning part-gone');
  expect((await json('audit')).entries).toContainEqual(
    expect.objectContaining({ who: 'unknown', title: 'Unreadable: jobs.json' }),
  );
});

test('unlocking a part that only its platform’s lock holds says so', async () => {
  const { toolboard, settings } = bot();
  await toolboard('lock --platform telegram --install-plugin');
  await toolboard('lock --platform telegram/groups --only web');
  expect((await toolboard('unlock --platform telegram/groups')).code).toBe(0);
  expect(await toolboard('unlock --platform telegram/groups')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('the lock on Telegram holds here too'),
  });
  expect(Object.keys(settings().allowed_tools)).toEqual(['telegram']);
});

test('only the part of a routed chat says that another profile serves it, in the review too', async () => {
  const { toolboard } = bot({
    'config.yaml': `${CONFIG}multiplex_profiles: true\nprofile_routes: [{platform: telegram, chat_id: "-7", profile: kin}]\n`,
    'profiles/kin/config.yaml': '',
  });
  const tells = async (line) => (await toolboard(line)).stdout.includes('Family is served by profile kin');
  for (const line of ['why web', 'disable web --install-plugin']) {
    expect(await tells(`${line} --platform telegram/chat/-7`)).toBe(true);
    expect(await tells(`${line} --platform telegram/chat/-77`)).toBe(false);
  }
  expect(await tells('why web --platform telegram/groups')).toBe(true);
});

const ROUTE = { secret: 'invented', profile: 'ops', toolsets: ['terminal'] };

test.for([
  { 'config.yaml': JSON.stringify({ platforms: { webhook: { extra: { routes: { ci: ROUTE } } } } }) },
  { 'webhook_subscriptions.json': JSON.stringify({ ci: ROUTE }) },
])('a route that is handed to a profile has its own list there: %j', async (files) => {
  const lists = 'platform_toolsets: {webhook: [web]}\n';
  const { toolboard } = bot({ ...files, 'profiles/ops/config.yaml': lists, 'profiles/other/config.yaml': lists });
  const allowedIn = async (profile) =>
    JSON.parse((await toolboard(`list --json --platform webhook/route/ci --profile ${profile}`)).stdout).surfaces[
      'webhook/route/ci'
    ].allowed;
  expect(await allowedIn('ops')).toContain('terminal');
  expect(await allowedIn('other')).not.toContain('terminal');
  await toolboard('disable terminal --platform webhook/route/ci --profile ops --install-plugin');
  expect(await allowedIn('ops')).toEqual([]);
});
