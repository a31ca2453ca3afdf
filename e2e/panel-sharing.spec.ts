// "Share this bot" and Activity at the pane's width, through the plugin's real routes.
import { parse } from 'yaml';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import {
  configWith,
  FAMILY,
  FAMILY_FILES,
  FAMILY_SETTINGS,
  OTHERS,
  questionFile,
  recordOf,
} from '../shared/activity/testing/family';
import { expectFit } from './panel/fit';
import { test } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox } from './support/board';
import { button, cutOff, save } from './support/window';

test.use({
  files: {
    'config.yaml': configWith(FAMILY_SETTINGS),
    ...FAMILY_FILES,
    ...pluginCopy(),
    ...questionFile('abc234'),
    'toolboard/activity.jsonl': recordOf({
      name: 'terminal',
      outcome: 'refused',
      limit: { kind: 'lock', column: FAMILY },
    }),
  },
});

test('the pane answers a question, shares the bot with a typed folder, and explains a refusal', async ({
  page,
  pane,
  home,
}) => {
  await button(page, '1 to approve').click();
  await button(page, 'Show what it would do').click();
  await expect(pane).toContainText('lock.front_door');
  await expectFit(pane);
  await button(page, 'Decline').click();
  await expect(pane).toContainText('You declined it');

  await button(page, 'Share this bot…').click();
  const dialog = page.getByRole('dialog', { name: 'Share your Telegram bot' });
  await page.getByRole('radiogroup', { name: 'Read files: Everyone else' }).getByRole('radio', { name: 'Yes' }).check();
  await button(page, 'Choose a folder…').click();
  await page.getByRole('textbox', { name: 'Folder 1' }).fill('/srv/public');
  await button(page, 'Use these folders').click();
  await expect(dialog).toContainText('only in /srv/public');
  expect(await cutOff(dialog, '.tb-dialog-body')).toEqual([]);
  await dialog.getByRole('button', { name: 'Review and save' }).click();
  await expect(dialog).toBeHidden();
  await save(page);
  expect(parse(home.read()).plugins.entries.toolboard.settings.folders[OTHERS].read).toEqual(['/srv/public']);

  await button(page, 'Change the limit on terminal').click();
  await expect(checkbox(page, 'terminal on Telegram: Family')).toBeFocused();
  await expect(pane.getByRole('region', { name: 'Explanation' })).toContainText('allowed_tools');
});
