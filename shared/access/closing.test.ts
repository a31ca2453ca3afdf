import { expect, test } from 'vitest';
import { homeWith, pluginSource } from '../../electron/cli/testing/run';
import { botFor, OPEN_BOT, yamlOf } from '../../electron/cli/testing/sharing';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';
import { plainText } from '../messages/plain';

const TERMINAL = { platform_toolsets: { telegram: ['terminal', 'todo'] } };

function open(files, profile) {
  const { home, toolboard } = homeWith(files);
  const boardOf = (name) => createBoard(openHost({ home, profile: name }, { pluginSource }));
  return { board: boardOf(profile), boardOf, toolboard };
}

const rowCalled = async (board, title, draft = []) =>
  (await board.audit({ draft, reread: true })).entries.find((entry) => plainText(entry.title) === title);
const paneOf = async (board, title, power) =>
  board.wayIn({ draft: [], key: (await rowCalled(board, title)).key, power });
const offeredTo = async (board, draft, user, chat) =>
  (await board.who({ draft, platform: 'telegram', user, chat })).offered;

test('closing the row of a bot’s groups leaves the direct messages their shell', async () => {
  const { board } = open({
    'config.yaml': yamlOf(TERMINAL),
    '.env': `${botFor('7')}TELEGRAM_GROUP_ALLOWED_CHATS=-5\n`,
  });
  const { intents } = (await paneOf(board, 'Telegram: groups')).closeAll;
  expect((await rowCalled(board, 'Telegram: groups, everyone else', intents)).powers).toEqual([]);
  expect(await offeredTo(board, intents, '7', '7')).toContain('terminal');
  expect(await offeredTo(board, intents, '8', '-5')).toEqual(['todo']);
});

test('closing a bot with no owners asks for them, and then limits only everyone else', async () => {
  const { board } = open({ 'config.yaml': yamlOf(TERMINAL), '.env': OPEN_BOT });
  const { entry, needsOwners } = await paneOf(board, 'Telegram');
  expect(needsOwners).toBe(true);
  const { intents, key } = await board.closeForOthers({ draft: [], key: entry.key, owners: ['7'] });
  expect(await rowCalled(board, 'Telegram: everyone else', intents)).toMatchObject({ key, powers: [] });
  expect(await offeredTo(board, intents, '7', '7')).toContain('terminal');
});

test('a closed way stays closed once a browser or another missing program is installed', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': '', '.env': OPEN_BOT });
  await toolboard('fix open-to-anyone --install-plugin');
  const { locked, allowed } = (await json('list --platform telegram')).surfaces.telegram;
  expect([locked, allowed]).toEqual([true, expect.arrayContaining(['web_search', 'image_generate'])]);
  expect(allowed.filter((name) => /^(?:computer_use|browser_)/u.test(name))).toEqual([]);
  expect((await toolboard('audit --forbid shell --platform telegram --settings-only')).code).toBe(0);
});

test('for a routed chat, each profile offers its own part of the fix', async () => {
  const routes = {
    multiplex_profiles: true,
    profile_routes: [{ platform: 'telegram', profile: 'kin', chat_id: '-5' }],
  };
  const { board, boardOf, toolboard } = open(
    { 'config.yaml': yamlOf(routes), '.env': OPEN_BOT, 'profiles/kin/config.yaml': yamlOf(TERMINAL) },
    'kin',
  );
  const title = plainText((await board.audit({ draft: [] })).entries.find(({ kind }) => kind === 'routed').title);
  const { closeAll, advice: fromKin } = await paneOf(board, title, 'shell');
  expect(fromKin).toMatchObject([{ profile: 'default', action: { intents: [{ kind: 'plugin' }] } }]);
  expect(closeAll.intents.at(-1)).toMatchObject({ kind: 'lock', column: 'telegram/chat/-5' });
  await toolboard('lock --platform telegram/chat/-5 --only todo --profile kin --install-plugin');

  const { advice } = await paneOf(boardOf(undefined), title, 'shell');
  expect(advice).toMatchObject([{ action: { intents: [{ kind: 'plugin', action: 'install' }] } }]);
  await toolboard('plugin install');
  expect((await rowCalled(board, title)).powers).toEqual([]);
});

test('the profiles’ stamp moves when another profile opens a bot, and not otherwise', async () => {
  const { home, write } = homeWith({ 'config.yaml': '', 'profiles/work/config.yaml': '' });
  const board = createBoard(openHost({ home }, { pluginSource }));
  const stamp = await board.profilesStamp({});
  expect(await board.profilesStamp({})).toBe(stamp);
  write({ 'profiles/work/.env': OPEN_BOT });
  expect(await board.profilesStamp({})).not.toBe(stamp);
  expect(await board.audit({ draft: [] })).toMatchObject({ openWays: 1, tone: 'danger' });
});
