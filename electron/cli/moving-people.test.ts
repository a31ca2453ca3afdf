import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  ANA,
  BRUNO,
  CLARA,
  configWith,
  DAVI,
  FAMILY,
  FAMILY_CHAT,
  FAMILY_FILES,
  FAMILY_SETTINGS,
  OTHERS,
  WEB,
} from '../../shared/activity/testing/family';
import { pluginCopy } from '../host/testing/plugin-copy';
import { homeWith } from './testing/run';
import { botFor, sharedBot, sharedConfig } from './testing/sharing';

const LIST = ['terminal', 'file', 'web', 'todo'];
const SHARED = { owners: { telegram: ['1'] }, allowed_tools: { [OTHERS]: WEB } };
const WITH_FAMILY = { ...SHARED, people: { telegram: { family: ['2', '3'] } } };

const bot = (settings) => sharedBot(LIST, settings, { env: botFor('1,2,3,4') });

// `e2e/sharing.spec.ts` checks that the dialog saves `FAMILY_SETTINGS`, and `proof/test_sharing.py` runs such commands.
test('the commands that share a bot give each person what “Share this bot” gives them', async () => {
  const byDialog = homeWith({ 'config.yaml': configWith(FAMILY_SETTINGS), ...FAMILY_FILES, ...pluginCopy() });
  const byCommands = homeWith({ 'config.yaml': '', ...FAMILY_FILES });
  for (const command of [
    `owners ${ANA} --platform telegram`,
    `lock --platform ${OTHERS} --only web --install-plugin`,
    `people family ${BRUNO} ${CLARA} --platform telegram`,
    `lock --platform ${FAMILY} --only web,cronjob,read_file,search_files`,
    `folders --platform ${FAMILY} --read ~/Recipes`,
    `enable ha_call_service --platform ${FAMILY} --approval`,
  ])
    expect((await byCommands.toolboard(command)).code, command).toBe(0);

  for (const user of [ANA, BRUNO, DAVI]) {
    for (const chat of [user, FAMILY_CHAT]) {
      const who = `who --platform telegram --user ${user} --chat=${chat}`;
      expect(await byCommands.json(who)).toEqual({ ...(await byDialog.json(who)), reasons: expect.any(Array) });
    }
  }
});

test('a list is found by the name that the screens show', async () => {
  const { toolboard, config } = bot(WITH_FAMILY);
  await toolboard('people Family 2 4 --platform telegram');
  expect(parse(config()).plugins.entries.toolboard.settings.people).toEqual({ telegram: { family: ['2', '4'] } });
});

test('changing the owners shows what the old owner loses and the new one gains', async () => {
  const { json } = bot(SHARED);
  const { effects } = await json('owners 4 --platform telegram --dry-run');
  const moveOf = (id) => effects.find(({ limits }) => limits?.[0].after.ids.includes(id));
  expect(moveOf('1')).toMatchObject({ surfaces: [OTHERS], lost: expect.arrayContaining(['terminal']), gained: [] });
  expect(moveOf('4')).toMatchObject({ surfaces: ['telegram'], gained: expect.arrayContaining(['terminal']), lost: [] });
});

test('a move tells of a condition that ends only if the person keeps its tool', async () => {
  const kindsWhenOthersHave = async (tools) => {
    const { json } = bot({
      ...WITH_FAMILY,
      allowed_tools: { [OTHERS]: tools, [FAMILY]: ['read_file', 'todo'] },
      folders: { [FAMILY]: { read: ['/srv/recipes'] } },
      needs_approval: { [FAMILY]: ['todo'] },
    });
    const { effects } = await json('people family 2 --platform telegram --dry-run');
    return effects[0].limits.map(({ kind }) => kind);
  };
  expect(await kindsWhenOthersHave(WEB)).toEqual(['people']);
  expect(await kindsWhenOthersHave(['read_file', 'todo'])).toEqual(['people', 'folders', 'approval']);
});

test('the review, History and drift name people as Hermes knows them, and only their ids are stored', async () => {
  const { toolboard, write, home } = bot(SHARED);
  write({
    'pairing/telegram-approved.json': JSON.stringify({ 2: { user_name: 'Bruno' } }),
    'channel_directory.json': JSON.stringify({ platforms: { telegram: [{ id: '3', name: 'Clara', type: 'dm' }] } }),
  });
  expect((await toolboard('people family 2 3 4 --platform telegram')).stdout).toContain('Bruno (2), Clara (3), 4');
  expect((await toolboard('history')).stdout).toContain('Bruno (2), Clara (3), 4');
  const folder = join(home, 'toolboard/history');
  expect(
    readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'utf8'))
      .join(),
  ).not.toMatch(/Bruno|Clara/u);
  write({ 'config.yaml': sharedConfig(LIST, { ...SHARED, owners: { telegram: ['1', '2'] } }) });
  expect((await toolboard('check')).stdout).toContain('Bruno (2)');
});
