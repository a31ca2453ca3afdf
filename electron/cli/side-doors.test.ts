import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MOST_FOLDERS_SEARCHED } from '../host/surroundings/folders';
import { tempFolder } from '../host/testing/folders';
import { pluginCopy, pluginOfVersion } from '../host/testing/plugin-copy';
import { UNDER_WINE } from '../host/testing/wine';
import { botFor, OPEN_BOT, sharedBot } from './testing/sharing';

const lockedTo = (...tools) => ({ allowed_tools: { telegram: tools } });
const ADMINS = { telegram: { allow_admin_from: ['1'], group_allow_admin_from: ['1'] } };
const BY_DOORS = ['read-files', 'past-chats', 'memory'];
const TODO = ['todo'];
const BOT_FOLDER = resolve('/srv/bot');

describe('without a lock', () => {
  test('a bot with no tool for it gives files, past chats, memory and settings', async () => {
    expect(await sharedBot(TODO, {}, { more: ADMINS }).powers()).toEqual(BY_DOORS);
    expect(await sharedBot(TODO, {}).powers()).toContain('settings');
  });

  test('a platform’s plain denial makes no guest', async () => {
    const bot = sharedBot(['todo', 'file'], { disabled_toolsets: { telegram: ['file'] } }, { more: ADMINS });
    expect(await bot.powers()).toEqual(BY_DOORS);
  });

  const strict = { strict: true, trust_recent_files: false };
  const noMemory = { memory_enabled: false, user_profile_enabled: false };
  test.for([
    [{ gateway: strict }, ['read-files', 'memory']],
    [{ gateway: { strict: true }, terminal: { cwd: BOT_FOLDER } }, BY_DOORS],
    [{ gateway: strict, terminal: { cwd: '~' } }, ['read-files', 'memory']],
    [{ gateway: strict, terminal: { cwd: BOT_FOLDER } }, ['memory']],
    [{ gateway: { ...strict, media_delivery_allow_dirs: ['~'] }, terminal: { cwd: BOT_FOLDER } }, BY_DOORS],
    [{ gateway: strict, terminal: { cwd: BOT_FOLDER }, memory: noMemory }, []],
  ])('Hermes’ own settings %j leave %j', async ([more, powers]) => {
    expect(await sharedBot(TODO, {}, { more: Object.assign({}, ADMINS, more) }).powers()).toEqual(powers);
  });

  test('a skill is called by its name, whatever the list of admins says', async () => {
    const more = { ...ADMINS, gateway: strict, terminal: { cwd: BOT_FOLDER }, memory: noMemory };
    expect(await sharedBot(TODO, {}, { more, files: { 'skills/diary/SKILL.md': '' } }).powers()).toEqual(['memory']);
  });
});

describe('under a lock', () => {
  test.for([
    [['todo'], []],
    [['cronjob'], []],
    [['memory'], ['memory']],
    [['skill_view'], ['memory']],
    [['read_file'], BY_DOORS],
  ])('a guest with %j has %j', async ([tools, powers]) => {
    const bot = sharedBot(['todo', 'cronjob', 'memory', 'skills', 'file'], lockedTo(...tools));
    expect(await bot.powers()).toEqual(powers);
  });

  const gateway = { 'gateway_state.json': JSON.stringify({ pid: process.pid }) };
  test.for([
    ['missing', () => ({ files: {} })],
    ['old', () => ({ files: pluginOfVersion('0.2.0') })],
    ['not loaded', () => ({ files: { ...pluginCopy(), ...gateway } })],
    ['isolated', () => ({ more: { plugins: { isolation: 'host' } } })],
  ])('a plugin that is %s closes no side door, and the path says so', async ([, options]) => {
    const [{ powers, paths }] = await sharedBot(TODO, lockedTo('todo'), options()).rows();
    expect(powers).toEqual(expect.arrayContaining([...BY_DOORS, 'settings']));
    expect(paths.find(({ power }) => power === 'memory').steps.map(({ code }) => code)).toContain('path.unenforced');
  });

  test.for([
    [['model'], []],
    [['sethome'], ['settings']],
    [['kanban', 'goal'], []],
  ])('the commands %j amount to %j', async ([names, powers]) => {
    const bot = sharedBot(TODO, { ...lockedTo('todo'), allowed_commands: { telegram: names } });
    expect(await bot.powers()).toEqual(powers);
  });

  const naming = (...names) => ({ ...lockedTo('todo'), allowed_commands: { telegram: names } });
  const alias = { quick_commands: { go: { type: 'alias', target: '/deploy now' } } };
  const openTo = (...names) => ({ telegram: { ...ADMINS.telegram, user_allowed_commands: names } });
  test.for([
    ['the lock names', naming('model', 'deploy'), {}, ['/deploy']],
    ['a named alias stands for', naming('go'), alias, ['/deploy']],
    ['Hermes’ own list opens', {}, openTo('deploy', 'status'), ['/deploy']],
    ['the lock names and Hermes’ own list does not', naming('deploy'), openTo('status'), []],
    ['Hermes’ own list opens and the lock does not', lockedTo('todo'), openTo('deploy'), []],
  ])('an unknown command that %s', async ([, settings, more, unknown]) => {
    const bot = sharedBot(TODO, settings, { more });
    expect((await bot.rows())[0].unknown).toEqual(unknown);
    const { powers } = await bot.json('who --platform telegram --user 9 --chat 9');
    expect(powers.includes('shell')).toBe(unknown.length > 0);
    const { forbidden } = await bot.json('audit --forbid mcp-writes');
    expect(forbidden.some(({ who }) => who === 'anyone')).toBe(unknown.length > 0);
  });

  test('closing a way takes back the named commands that are risky or unknown, and leaves the others', async () => {
    const bot = sharedBot(TODO, naming('model', 'deploy', 'sethome'));
    expect((await bot.toolboard('fix open-to-anyone')).code).toBe(0);
    expect(await bot.powers()).toEqual([]);
    expect((await bot.on('telegram')).commands).toEqual(['model']);
  });

  test('the app accounts that a later Hermes connects count as tools that may write', async () => {
    const bot = sharedBot(['connections'], lockedTo('manage_connections'));
    expect(await bot.powers('--catalog', '0.21.4')).toEqual(['mcp-writes']);
  });

  test('a memory provider cannot be closed, and `check` says what to do instead', async () => {
    const bot = sharedBot(TODO, lockedTo('todo'), { more: { memory: { provider: 'honcho' } } });
    expect(await bot.powers()).toEqual(['memory']);
    expect((await bot.toolboard('check')).stdout).toContain('route their chats to a profile of their own');
  });

  test('a later Hermes lets a job past an old plugin by `deliver: bot-chat` and `monitor`', async () => {
    const later = ['--catalog', '0.22.0'];
    const old = sharedBot(['cronjob'], lockedTo('cronjob'), { files: pluginOfVersion('0.2.0') });
    expect(await old.powers()).not.toContain('shell');
    const [{ paths }] = await old.rows(...later);
    expect(JSON.stringify(paths.find(({ power }) => power === 'shell'))).toMatch(/bot-chat.*any script/u);
    await old.toolboard('plugin install');
    expect(await old.powers(...later)).toEqual([]);
  });

  test.for([
    ['no plugin', () => ({})],
    ['an old plugin', () => pluginOfVersion('0.2.0')],
  ])('“Stop them doing anything risky” closes the side doors too, starting from %s', async ([, files]) => {
    const bot = sharedBot(['todo', 'vision', 'memory'], {}, { files: files() });
    await bot.toolboard('fix open-to-anyone --install-plugin');
    expect(await bot.powers()).toEqual([]);
    expect((await bot.on('telegram')).allowed).toEqual(expect.arrayContaining(['todo', 'vision_analyze']));
  });
});

describe('who is a guest', () => {
  const isGuest = async (bot, user, chat) =>
    (await bot.json(`who --platform telegram --user ${user} --chat=${chat}`)).guest;

  test('an owner is none in a direct message, and in a group keeps only the chat commands', async () => {
    const bot = sharedBot(TODO, { ...lockedTo('todo'), owners: { telegram: ['7'] } });
    expect([await isGuest(bot, 7, 7), await isGuest(bot, 7, -5), await isGuest(bot, 8, 8)]).toEqual([
      false,
      true,
      true,
    ]);
    const { paths } = (await bot.rows())[1];
    expect(paths.map(({ power }) => power)).toEqual([...BY_DOORS, 'settings']);
    expect((await bot.json('who --platform telegram --user 7 --chat=-5')).powers).toContain('settings');
  });

  test.for([
    ['7', false],
    ['7,8', true],
  ])('with no owners and the allow-list %s, person 7 is a guest: %j', async ([ids, guest]) => {
    expect(await isGuest(sharedBot(TODO, lockedTo('todo'), { env: botFor(ids) }), 7, 7)).toBe(guest);
  });

  test.for([
    [OPEN_BOT, /you would be a guest of your own bot.*toolboard owners ID --platform telegram/su],
    [botFor('7'), /7 is the only person on the allow-list/u],
  ])('a lock with no owners says what that means, and that the persona stays', async ([env, note]) => {
    const { stdout } = await sharedBot(TODO, {}, { env }).toolboard('lock --platform telegram --dry-run');
    expect(stdout).toMatch(note);
    expect(stdout).toContain('SOUL.md');
  });
});

describe('people, folders and approval', () => {
  const FAMILY = 'telegram/people/family';
  const family = (tools, limits, options) =>
    sharedBot(
      ['todo', 'file', 'terminal'],
      {
        owners: { telegram: ['7'] },
        people: { telegram: { family: ['8'] } },
        allowed_tools: { 'telegram/others': ['todo'], [FAMILY]: tools },
        ...limits,
      },
      options,
    );
  const familyRow = async (bot) => (await bot.rows()).find(({ column }) => column === FAMILY);
  const within = (read, write = []) => ({ folders: { [FAMILY]: { read, write } } });

  test('a list has a row of its own, between everyone else and the owners', async () => {
    const rows = await family(['read_file']).rows();
    expect(rows.map(({ title, who, powers }) => [title, who, powers.includes('read-files')])).toEqual([
      ['Telegram: everyone else', 'anyone', false],
      ['Telegram: family', 'listed', true],
      ['Telegram: owners', 'listed', true],
    ]);
  });

  test('access within a folder is no power, unless the plugin is too old for folders', async () => {
    const recipes = tempFolder({ 'soup.md': '' });
    const tools = ['read_file', 'write_file'];
    const bot = family(tools, within([], [recipes]));
    expect((await familyRow(bot)).powers).toEqual([]);
    expect((await bot.toolboard('audit')).stdout).toContain(`read files (only in ${recipes})`);
    const old = family(tools, within([], [recipes]), { files: pluginOfVersion('0.2.0') });
    expect((await familyRow(old)).powers).toContain('write-files');
  });

  test.for([
    ['~', 'your whole home folder'],
    ['~/memories', 'Hermes’ own files'],
    [resolve('/srv/.keys/a'), 'a hidden folder'],
    [BOT_FOLDER, 'working folder'],
    [resolve('/srv/tools'), 'programs that this machine runs'],
    [process.platform === 'win32' ? '/home/ana' : 'C:/Users/ana', 'cannot be located'],
  ])('the folder %s is a power, as it has to do with %s', async ([folder, reason]) => {
    const bot = family(['read_file'], within([folder]), { more: { terminal: { cwd: join(BOT_FOLDER, 'work') } } });
    process.env.PATH = resolve('/srv/tools/bin');
    expect(JSON.stringify((await familyRow(bot)).paths[0].steps)).toContain(reason);
  });

  test('so is a folder that holds a hidden one', async () => {
    const project = tempFolder({ 'app/.git/config': '' });
    expect((await familyRow(family(['read_file'], within([project])))).powers).toContain('read-files');
  });

  test.skipIf(UNDER_WINE)('so is a link to Hermes’ home', async () => {
    const link = join(tempFolder({}), 'recipes');
    const bot = family(['read_file'], within([link]));
    symlinkSync(bot.home, link, 'junction');
    expect((await familyRow(bot)).powers).toContain('read-files');
  });

  function treeOf(count, ...more) {
    const root = tempFolder({});
    const names = Array.from({ length: count }, (_, at) => `${at % 70}/${at}`);
    for (const name of [...names, ...more]) mkdirSync(join(root, name), { recursive: true });
    return root;
  }

  test.for([
    ['nothing, of many plain subfolders', () => treeOf(100), undefined],
    ['a hidden folder far down', () => treeOf(100, '69/a/b/c/.ssh'), 'lies in a hidden folder'],
    ['a tree that is too large to search', () => treeOf(MOST_FOLDERS_SEARCHED), 'may hold a hidden folder'],
  ])('the review and Access both warn of %s', async ([, makeTree, warning]) => {
    const [bot, folder] = [family(['read_file'], {}), makeTree()];
    const { notes } = await bot.json(`folders --platform ${FAMILY} --read`, folder);
    expect(notes.filter((note) => note.includes('hidden'))).toEqual(warning ? [expect.stringContaining(warning)] : []);
    expect((await familyRow(bot)).powers.includes('read-files')).toBe(warning !== undefined);
  });

  test.skipIf(UNDER_WINE)('the review follows a link that only the draft names', async () => {
    const [bot, link] = [family(['read_file'], {}), join(tempFolder({}), 'recipes')];
    symlinkSync(bot.home, link, 'junction');
    const { notes } = await bot.json(`folders --platform ${FAMILY} --dry-run --read`, link);
    expect(notes.join()).toContain('your whole home folder');
  });

  test('two limits that spell one folder differently both allow it', async () => {
    const user = tempFolder();
    const bot = family(['read_file'], { folders: { telegram: { read: [user] }, [FAMILY]: { read: ['~'] } } });
    Object.assign(process.env, { HOME: user, USERPROFILE: user });
    expect(JSON.stringify((await familyRow(bot)).paths)).toContain('your whole home folder');
    expect((await bot.on(FAMILY)).folders.read).toContain('~');
  });

  test('so do two limits whose folders cannot be located, and that is a power', async () => {
    const elsewhere = process.platform === 'win32' ? '/home/ana' : 'C:/Users/ana';
    const folders = { telegram: { read: [elsewhere] }, [FAMILY]: { read: ['~/.ssh'] } };
    const bot = family(['read_file'], { folders });
    expect((await bot.on(FAMILY)).folders.read).toEqual(['~/.ssh']);
    expect((await familyRow(bot)).powers).toContain('read-files');
  });

  test('a tool that runs programs gets past folders', async () => {
    const { paths } = await familyRow(family(['read_file', 'terminal'], within([resolve('/srv/recipes')])));
    expect(paths.find(({ power }) => power === 'read-files').steps.map(({ code }) => code)).toContain(
      'path.past-folders',
    );
  });

  test('a power behind a question asks you, opens no side door and fails no audit', async () => {
    const bot = sharedBot(['terminal', 'file'], {
      ...lockedTo('terminal', 'read_file'),
      owners: { telegram: ['7'] },
      needs_approval: { telegram: ['terminal', 'read_file'] },
    });
    const [others, owners] = await bot.rows();
    expect([others.powers, others.asks[0], owners.powers[0], owners.asks]).toEqual([[], 'shell', 'shell', []]);
    expect(await bot.toolboard('audit')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('run commands (asks you)'),
    });
    expect((await bot.toolboard('audit --forbid shell,read-files')).code).toBe(0);
    expect((await bot.json('who --platform telegram --user 8 --chat 8')).approval).toEqual(['read_file', 'terminal']);
  });
});

test('a tool that is on in a chat and off for everyone else says who gets it', async () => {
  const settings = { owners: { telegram: ['7'] }, allowed_tools: { 'telegram/others': ['todo'] } };
  const { toolboard } = sharedBot(['todo', 'cronjob'], settings);
  for (const command of ['lock --only cronjob', 'enable cronjob', 'why cronjob'])
    expect((await toolboard(`${command} --platform telegram/chat/-5`)).stdout).toContain('only the owners get cronjob');
});

test('`part-gone` spares a listed chat’s topic, and never says that a chat’s limits hold for nobody', async () => {
  const directory = { platforms: { telegram: [{ id: '-5:3', thread_id: '3', name: 'Kin / Food', type: 'group' }] } };
  const { json } = sharedBot(
    TODO,
    { disabled_tools: { 'telegram/chat/-5:3': ['todo'], 'telegram/chat/-6': ['todo'] } },
    { files: { ...pluginCopy(), 'channel_directory.json': JSON.stringify(directory) } },
  );
  const gone = (await json('check')).findings.filter(({ code }) => code === 'part-gone');
  expect(gone).toMatchObject([{ message: expect.stringMatching(/chat -6 .* limits hold for any message/u) }]);
});

describe('a chat app’s menu that lists the skills', () => {
  const env = `${OPEN_BOT}DISCORD_BOT_TOKEN=invented\nDISCORD_ALLOW_ALL_USERS=true\n`;
  const files = () => ({ ...pluginCopy(), 'skills/diary/SKILL.md': '' });
  const LOCKS = { allowed_tools: { telegram: TODO, discord: TODO } };

  test.for([
    [{}, ['discord']],
    [{ discord: { extra: { slash_commands: false } } }, []],
    [{ telegram: { extra: { command_menu: { max_commands: 100 } } } }, ['discord', 'telegram']],
  ])('with %j is noted on %j, and fails no audit', async ([platforms, noted]) => {
    const bot = sharedBot(TODO, LOCKS, { env, files: files(), more: { platforms } });
    const { entries } = await bot.json('audit');
    expect(entries.flatMap(({ column, notes }) => (notes.length > 0 ? column : [])).toSorted()).toEqual(noted);
    const { code, stdout } = await bot.toolboard('audit');
    expect([code, stdout.includes('slash_commands')]).toEqual([0, noted.includes('discord')]);
    expect((await bot.toolboard('audit --forbid memory')).code).toBe(0);
  });

  test('is told in the review of a lock and by `who`, unless there are no skills', async () => {
    for (const hasSkills of [true, false]) {
      const bot = sharedBot(TODO, {}, { env, files: hasSkills ? files() : pluginCopy() });
      for (const line of ['lock --platform discord --only todo', 'who --platform discord --user 9 --chat 9'])
        expect((await bot.toolboard(line)).stdout.includes('slash_commands')).toBe(hasSkills);
    }
  });
});
