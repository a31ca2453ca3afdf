import { parse } from 'yaml';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, review, save, whyPane } from './support/window';

const FAMILY = 'telegram/people/family';
const telegram = ['Ana', 'Bruno', 'Clara'].map((name, at) => ({ id: `4110000${at + 1}`, name, type: 'dm' }));

test.use({
  files: {
    'config.yaml': `platform_toolsets:
  telegram: [terminal, file, web, todo]
plugins:
  entries:
    toolboard:
      settings:
        owners: {telegram: ['41100001']}
        allowed_tools: {telegram/others: [web_search]}
`,
    'channel_directory.json': JSON.stringify({ platforms: { telegram } }),
  },
});

test('a list of people gets folders, a chat command and tools that ask first', async ({ page, home }) => {
  async function pick(column: string, item: RegExp) {
    await page.locator(`[role=columnheader][data-column="${column}"]`).getByRole('button').click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  const dialog = page.getByRole('dialog');
  const cell = (name: string) => checkbox(page, `${name} on Telegram: Family`);

  await pick('telegram', /^A list of people/);
  await page.keyboard.type('Family');
  await expect(dialog.getByRole('checkbox', { name: /Ana/ })).toBeHidden();
  await dialog.getByRole('checkbox', { name: /Bruno/ }).check();
  await expectAccessible(page, dialog);
  await button(page, 'Add to my changes').click();
  await expect(cell('file toolset')).not.toBeChecked();

  await cell('file toolset').check();
  await cell('todo toolset').click({ modifiers: ['Shift'] });
  await expect(cell('todo toolset')).toHaveAccessibleDescription('Asks you before each call');
  await expect(whyPane(page)).toContainText('needs an owner’s approval');
  await page.keyboard.press('Shift+Space');
  await expect(cell('todo toolset')).not.toHaveAttribute('data-asks');
  await whyPane(page).getByRole('button', { name: 'Ask me first' }).click();
  await expect(cell('todo toolset')).toHaveAttribute('data-asks', 'all');

  await pick(FAMILY, /^Ask me first/);
  await dialog.getByRole('checkbox', { name: /^write_file/ }).check();
  await expectAccessible(page, dialog);
  await button(page, 'Add to my changes').click();
  await expect(cell('file toolset')).toHaveAttribute('data-asks', 'some');

  await pick(FAMILY, /^Limit to folders/);
  await page.keyboard.type('Recipes\n');
  await expect(dialog).toContainText('does not say where it is');
  await dialog.getByRole('textbox').fill('~/Recipes');
  await button(page, 'Type another path').click();
  await page.keyboard.type('/srv/drop');
  await dialog.getByRole('checkbox', { name: 'May change files too' }).last().check();
  await expectAccessible(page, dialog);
  await button(page, 'Add to my changes').click();

  await cell('terminal toolset').check();
  await expect(await review(page)).toContainText('The folders of Telegram: Family do not limit it');
  await dialog.locator('li, .tb-notice', { hasText: 'can open any file' }).getByRole('button').click();
  await expect(dialog).not.toContainText('can open any file');
  await save(page);

  await pick(FAMILY, /^Change the lock/);
  await dialog.getByText('Let the people whom this limits use more chat commands').click();
  await dialog.getByRole('checkbox', { name: '/model' }).check();
  await expectAccessible(page, dialog);
  await button(page, 'Review…').click();
  await expect(dialog).toContainText('Guests may use /model.');
  await save(page);

  expect(parse(home.read()).plugins.entries.toolboard.settings).toEqual({
    owners: { telegram: ['41100001'] },
    people: { telegram: { family: ['41100002'] } },
    allowed_tools: {
      'telegram/others': ['web_search'],
      [FAMILY]: ['web_search', 'patch', 'read_file', 'search_files', 'write_file', 'todo'],
    },
    needs_approval: { [FAMILY]: ['todo', 'write_file'] },
    folders: { [FAMILY]: { read: ['~/Recipes'], write: ['/srv/drop'] } },
    allowed_commands: { [FAMILY]: ['model'] },
  });
});
