import type { Page } from '@playwright/test';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { call, habit, refusal, session, writeHistory } from '../electron/host/usage/testing/history';
import { pickTelegram, test as panelTest } from './panel/fixtures';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, explain, review, save } from './support/window';

const CONFIG = 'platform_toolsets:\n  telegram: [terminal, file, todo, clarify, memory]\n';
const HISTORY = [
  ...habit('telegram', ['read_file', 'patch']),
  session('tried', 'telegram', [call('web_search', 1, refusal('web_search'))]),
  session('old', 'telegram', [call('todo', 60)]),
];

const cell = (page: Page, row: string) => checkbox(page, `${row} toolset on Telegram`).locator('..');

test.use({ files: { 'config.yaml': CONFIG } });

test('shows calls beside the ticks, and turns off what is unused', async ({ home, launch }) => {
  writeHistory(home.path, HISTORY);
  const { page } = await launch();
  await expect(cell(page, 'file')).toHaveText('24');
  await expect(cell(page, 'todo')).toHaveText('unused');
  await expect(cell(page, 'memory')).toHaveText('');
  await expect(cell(page, 'web').getByRole('img', { name: '0 calls, 1 refused' })).toBeVisible();

  await button(page, 'Tool calls: 30 days').click();
  await page.getByRole('menuitemradio', { name: 'Last 90 days' }).click();
  await expect(cell(page, 'todo')).toHaveText('1');

  await button(page, 'Sort rows').press('Enter');
  await page.getByRole('menuitemradio', { name: 'Most used first' }).press('Enter');
  await expect(page.getByRole('rowheader').nth(0)).toContainText('file');
  await expect(page.getByRole('rowheader').nth(1)).toContainText('todo');

  const why = await explain(page, 'terminal toolset on Telegram');
  await expect(why).toContainText(/Calls, last 90 days.*Not called in 14 conversations.*2 toolsets were not called/);
  await button(page, 'Turn off what is unused…').press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('checkbox', { name: 'clarify', checked: false }).press('Space');
  await expect(dialog).toContainText(/Saves about [\d.]+K tokens per request: \d+K over the 26 requests/);
  await expectAccessible(page, dialog);
  await button(page, 'Add to my changes').press('Enter');
  await expectAccessible(page, page.getByRole('treegrid'));
  await review(page);
  await save(page);
  expect(home.read()).toContain('telegram: [file, todo, clarify, memory]');
});

panelTest.describe('in the side panel', () => {
  panelTest.use({ files: { 'config.yaml': `${CONFIG}plugins:\n  enabled: [toolboard]\n`, ...pluginCopy() } });

  panelTest('the column’s menu counts anew, and proposes a draft', async ({ page, pane, home }) => {
    await pickTelegram(page);
    const propose = async () => {
      await pane
        .getByRole('columnheader')
        .getByRole('button', { name: /^Telegram/ })
        .click();
      await page.getByRole('menuitem', { name: 'Turn off what is unused…' }).click();
    };
    await propose();
    await expect(page.getByRole('dialog')).toContainText('Hermes has recorded no conversation here yet');
    await button(page, 'Cancel').click();

    writeHistory(home.path, HISTORY);
    await propose();
    await expect(page.getByRole('dialog')).toContainText('were not called in 13 conversations');
    await button(page, 'Add to my changes').click();
    await expect(checkbox(page, 'terminal toolset on Telegram')).not.toBeChecked();
    await expect(cell(page, 'file')).toHaveText('24');
    await button(page, 'Tool calls: 30 days').press('Enter');
    await page.getByRole('menuitemradio', { name: 'Last 90 days' }).press('Enter');
    await expect(cell(page, 'todo')).toHaveText('1');
  });
});
