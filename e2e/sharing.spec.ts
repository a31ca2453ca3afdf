import type { Locator, Page } from '@playwright/test';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import {
  ANA,
  BRUNO,
  CALL_HASH,
  CLARA,
  configWith,
  DAVI,
  FAMILY,
  FAMILY_FILES,
  FAMILY_SETTINGS,
  OTHERS,
  questionFile,
  recordOf,
} from '../shared/activity/testing/family';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { chooseFile, shrinkWindow } from './support/native';
import { button, cutOff, header, save, tab, whyPane } from './support/window';

const level = (page: Page, cell: string, name: string) =>
  page.getByRole('radiogroup', { name: cell }).getByRole('radio', { name });

test.describe('Share this bot', () => {
  test.use({ files: { 'config.yaml': '# Mine\n', ...FAMILY_FILES } });

  test('one of two bots takes at most 12 clicks and one save, and opens again as saved', async ({
    launch,
    home,
    scratch,
  }) => {
    const env = `${FAMILY_FILES['.env']}DISCORD_BOT_TOKEN=invented\n`;
    home.write('.env', env);
    const { app, page } = await launch({ env: { HOME: scratch, USERPROFILE: scratch } });
    const recipes = join(scratch, 'Recipes');
    await chooseFile(app, recipes);
    const dialog = page.getByRole('dialog', { name: 'Share your Telegram bot' });
    let clicks = 0;
    const click = (control: Locator) => control.click().then(() => clicks++);

    await click(tab(page, 'Access'));
    await click(button(page, 'Share your Telegram bot'));
    await click(page.getByRole('checkbox', { name: 'Ana' }));
    await click(button(page, 'Add people to Family'));
    await click(page.getByRole('checkbox', { name: 'Bruno' }));
    await click(page.getByRole('checkbox', { name: 'Clara' }));
    await click(level(page, 'Set reminders: Family', 'Yes'));
    await click(level(page, 'Control your home: Family', 'Ask me'));
    await click(level(page, 'Read files: Family', 'Yes'));
    await click(button(page, 'Choose a folder…'));
    clicks++; // in the system's dialog
    await expect(dialog).toContainText('only in ~/Recipes');
    await expect(dialog).toContainText('only you can run commands, change settings, see your memory');
    await expect(dialog).toContainText('TELEGRAM_ALLOWED_USERS');
    await expectAccessible(page, dialog);
    await click(dialog.getByRole('button', { name: 'Review and save' }));
    expect(clicks).toBeLessThanOrEqual(12);

    await test.step('leaving the review leads back to the choices', async () => {
      await expect(page.getByRole('dialog')).toContainText(`For Bruno (${BRUNO}) and Clara (${CLARA}), moved to`);
      await expect(page.getByRole('dialog')).toContainText('ha_call_service');
      await page.keyboard.press('Escape');
      await expect(level(page, 'Control your home: Family', 'Ask me')).toBeChecked();
      await dialog.getByRole('button', { name: 'Review and save' }).click();
    });
    await page.getByRole('button', { name: 'Save', exact: true }).waitFor();
    await save(page);
    const { settings } = parse(home.read()).plugins.entries.toolboard;
    settings.allowed_tools[FAMILY].sort();
    expect(settings).toEqual(FAMILY_SETTINGS);
    expect(home.read('.env')).toBe(env);

    await tab(page, 'Matrix').click();
    await header(page, 'Telegram').first().getByRole('button').first().click();
    await page.getByRole('menuitem', { name: 'Share this bot…' }).click();
    await expect(level(page, 'Control your home: Family', 'Ask me')).toBeChecked();
    await expect(dialog.getByRole('button', { name: 'Review and save' })).toBeDisabled();
    await shrinkWindow(app, 2);
    expect(await cutOff(dialog, '.tb-dialog-body')).toEqual([]);
  });

  test('the keyboard alone does it, and Escape closes one thing at a time', async ({ page, home }) => {
    const { keyboard } = page;
    const dialog = page.getByRole('dialog', { name: 'Share your Telegram bot' });
    async function tabTo(control: Locator) {
      await control.waitFor();
      for (let presses = 0; presses < 30; presses++) {
        if (await control.evaluate((element) => element === document.activeElement)) return;
        await keyboard.press('Tab');
      }
      await expect(control).toBeFocused();
    }
    async function enter(name: string, offered: Locator) {
      await offered.waitFor();
      await keyboard.type(name);
      await keyboard.press('Enter');
    }

    await tab(page, 'Access').press('Enter');
    await button(page, 'Share this bot…').press('Enter');
    await enter('Ana', page.getByRole('checkbox', { name: 'Ana' }));
    await expect(button(page, 'Add people to Family')).toBeFocused();
    await keyboard.press('Enter');
    await enter('Bruno', page.getByRole('checkbox', { name: 'Bruno' }));
    await keyboard.press('Escape');
    await tabTo(level(page, 'Read files: Family', 'No'));
    await keyboard.press('ArrowLeft');
    await tabTo(button(page, 'Type a path…'));
    await keyboard.press('Enter');
    await keyboard.press('Escape');
    await keyboard.press('Enter');
    await enter('~/Recipes', page.getByRole('textbox', { name: 'Folder 1' }));
    await expect(dialog).toContainText('only in ~/Recipes');
    await tabTo(dialog.getByRole('button', { name: 'Review and save' }));
    await keyboard.press('Enter');
    await page.getByRole('button', { name: 'Save', exact: true }).waitFor();
    await save(page);
    expect(parse(home.read()).plugins.entries.toolboard.settings).toMatchObject({
      owners: { telegram: [ANA] },
      people: { telegram: { family: [BRUNO] } },
      folders: FAMILY_SETTINGS.folders,
    });
  });
});

test.describe('Activity', () => {
  const RECORD = 'toolboard/activity.jsonl';
  const refused = (kind: string, column = FAMILY) => ({ outcome: 'refused', limit: { kind, column } });
  test.use({
    files: {
      'config.yaml': configWith(FAMILY_SETTINGS),
      ...FAMILY_FILES,
      ...pluginCopy(),
      ...questionFile('abc234'),
      [RECORD]: recordOf(
        { user: CLARA, name: 'read_file', ...refused('folders') },
        { user: DAVI, chat: DAVI, column: OTHERS, name: 'terminal', ...refused('lock', OTHERS) },
      ),
    },
  });

  test('it follows the record, answers a question, and opens the limit behind a refusal', async ({ page, home }) => {
    const rows = page.getByRole('table', { name: 'Activity' }).locator('tbody tr');
    await expect(tab(page, 'Access')).toContainText('1 to approve');
    await tab(page, 'Access').click();
    await page.getByRole('radio', { name: 'Activity' }).check();
    await expect(rows).toContainText(['DaviTelegram, direct messageterminal', 'ClaraFamily chatread_file']);
    appendFileSync(join(home.path, RECORD), `damaged\n${recordOf({ name: '<b>bold</b>' })}`);
    await expect(rows.first()).toContainText('<b>bold</b>');

    const question = page.getByRole('group', { name: 'Bruno asks to use ha_call_service' });
    await expect(question).not.toContainText('front_door');
    await button(page, 'Show what it would do').click();
    await expect(question).toContainText('"entity_id": "lock.front_door"');
    await expectAccessible(page);
    await button(page, 'Allow once').dblclick();
    await expect(rows.first()).toContainText('You allowed it');
    await expect(tab(page, 'Access')).not.toContainText('to approve');
    expect(existsSync(join(home.path, 'toolboard', 'grants', `${CALL_HASH}.json`))).toBe(true);

    await button(page, 'Person: Anyone').click();
    await page.getByRole('menuitemradio', { name: 'Clara' }).click();
    await expect(rows).toHaveCount(1);
    await button(page, 'Change the limit on read_file').click();
    await expect(page.getByRole('textbox', { name: 'Folder 1' })).toHaveValue('~/Recipes');
    await page.keyboard.press('Escape');

    await button(page, 'Clear the filters').click();
    await button(page, 'Change the limit on terminal').click();
    await expect(checkbox(page, 'terminal on Telegram: Everyone else')).toBeFocused();
    await expect(whyPane(page)).toContainText('allowed_tools');
  });
});
