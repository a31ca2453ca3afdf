import { expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { openHost } from '../host/testing/hosts';
import { homeWith, pluginSource } from './testing/run';

const CONFIG = 'platform_toolsets: {telegram: [terminal, web]}\n';

test.for([
  ['owners @ana --platform telegram', '@ana is not the id of a person on telegram'],
  ['owners 7 Ana --platform discord', 'Ana is not the id of a person on discord'],
  ['owners 15550100 --platform whatsapp', 'looks like 15550100@s.whatsapp.net'],
  ['owners * --platform feishu', '* is not the id of a person'],
  ['disable terminal --platform telegram/chat/Family --install-plugin', 'Family is not the id of a chat'],
  ['lock --platform slack/chat/#general --install-plugin', 'looks like C04110001'],
])('`%s` is refused, as it would match nobody', async ([line, reason]) => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG });
  expect(await toolboard(line)).toMatchObject({ code: 3, stderr: expect.stringContaining(reason) });
  expect(config()).toBe(CONFIG);
});

test('an id that starts like a handle is taken where the platform’s ids do', async () => {
  expect((await homeWith({ 'config.yaml': CONFIG }).toolboard('owners @ana:example.org --platform matrix')).code).toBe(
    0,
  );
});

test('`owners --install-plugin` installs the plugin', async () => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG });
  await toolboard('owners 7 --platform telegram --install-plugin');
  expect(config()).toContain('enabled: [toolboard]');
});

test('a group that Hermes has not listed yet has the limits of all groups', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': CONFIG });
  await toolboard('disable terminal --platform telegram/groups --install-plugin');
  const allowedIn = async (key) => (await json(`list --platform ${key}`)).surfaces[key].allowed;
  expect(await allowedIn('telegram/chat/-5')).not.toContain('terminal');
  expect(await allowedIn('telegram/chat/5')).toContain('terminal');
});

test('people are known by their pairing, their direct chat or the allow-list', async () => {
  const chats = [
    { id: '7', name: 'Clara', type: 'dm' },
    { id: '-5', name: 'Family', type: 'group' },
  ];
  const { home } = homeWith({
    'config.yaml': CONFIG,
    '.env': 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=9,7,@ana\n',
    'channel_directory.json': JSON.stringify({ platforms: { telegram: chats, discord: [{ id: '3', type: 'dm' }] } }),
    'pairing/telegram-approved.json': JSON.stringify({ 8: { user_name: 'Bruno' } }),
  });
  const board = createBoard(openHost({ home }, { pluginSource }));
  expect(await board.knownPeople({ platform: 'telegram' })).toEqual([
    { id: '8', name: 'Bruno' },
    { id: '7', name: 'Clara' },
    { id: '9' },
  ]);
  expect(await board.knownPeople({ platform: 'discord' })).toEqual([]);
});
