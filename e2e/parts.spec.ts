import { parse } from 'yaml';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { review, save } from './support/window';

const jobs = Array.from({ length: 12 }, (_, at) => ({
  id: `j${at}`,
  name: at === 1 ? 'the long digest of every morning' : `digest ${at}`,
}));
const telegram = [
  { id: '-1001', name: 'Family', type: 'group' },
  { id: '-1002', name: 'Book club', type: 'group' },
];

test.use({
  files: {
    'config.yaml': TELEGRAM_CONFIG,
    'channel_directory.json': JSON.stringify({ platforms: { telegram } }),
    'cron/jobs.json': JSON.stringify({ jobs }),
  },
});

test('groups, guests, a chat and a job each get a column with fewer tools', async ({ page, home }) => {
  async function pick(column: string, item: string | RegExp) {
    await page.locator(`[role=columnheader][data-column="${column}"]`).getByRole('button').press('Enter');
    await page.getByRole('menuitem', { name: item }).press('Enter');
  }
  const dialog = page.getByRole('dialog');

  await pick('telegram', /^Groups/);
  await checkbox(page, 'terminal toolset on Telegram: Groups').uncheck();
  await expect(checkbox(page, 'terminal toolset on Telegram')).toBeChecked();
  await expect(checkbox(page, 'code_execution toolset on Telegram: Groups')).toBeDisabled();

  await pick('telegram', 'One chat…');
  await page.keyboard.type('fam');
  await expectAccessible(page, dialog);
  await page.keyboard.press('Enter');
  await expect(checkbox(page, 'terminal toolset on Telegram: Family')).toBeDisabled();
  await checkbox(page, 'file toolset on Telegram: Family').uncheck();

  await pick('telegram', 'One chat…');
  await page.keyboard.type('-555');
  await page.keyboard.press('Enter');
  await expect(checkbox(page, 'file toolset on Telegram: -555')).toBeChecked();

  await pick('telegram', /^Everyone else…/);
  await page.keyboard.type('41100001');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('checkbox', { name: '41100001' })).toBeChecked();
  await expectAccessible(page, dialog);
  await page.keyboard.press('Enter');
  await checkbox(page, 'web toolset on Telegram: Everyone else').uncheck();
  await expect(page.locator('.tb-why-pane')).toContainText('In a thread or a topic, even owners do not get this');

  await expect(checkbox(page, 'file toolset on Cron: digest 0')).toBeHidden();
  await pick('cron', 'Show the 12 columns within Cron');
  await checkbox(page, 'file toolset on Cron: digest 0').uncheck();
  await expectAccessible(page);
  const heightOf = async (job: string) =>
    (await page.locator(`[data-column="cron/job/${job}"] strong`).boundingBox())!.height;
  expect(await heightOf('j1')).toBe(await heightOf('j0'));

  await expect(await review(page)).toContainText('Owner: 41100001');
  await save(page);
  expect(home.read()).toContain(TELEGRAM_CONFIG);
  expect(parse(home.read()).plugins.entries.toolboard.settings).toEqual({
    owners: { telegram: ['41100001'] },
    disabled_toolsets: {
      'telegram/groups': ['terminal'],
      'telegram/others': ['web'],
      'telegram/chat/-1001': ['file'],
      'cron/job/j0': ['file'],
    },
  });

  await pick('telegram/groups', /^Remove this column/);
  await expect(await review(page)).toContainText(/Telegram: Groups.*Gains/);
  await save(page);
  await expect(checkbox(page, 'terminal toolset on Telegram: Groups')).toBeHidden();
});
