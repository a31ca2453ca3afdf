import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, review, tab } from './support/window';

const listing = (names: string) => `platform_toolsets:\n  telegram: [${names}]\n`;
const openBot = (id: number) => `TELEGRAM_BOT_TOKEN=${id}:example\nTELEGRAM_ALLOW_ALL_USERS=true\n`;

test.use({
  files: {
    'config.yaml': listing('terminal, web'),
    '.env': openBot(1),
    'profiles/family/config.yaml': listing('web, file'),
    'profiles/family/.env': openBot(2),
    'profiles/work/config.yaml': listing('terminal, todo'),
  },
});

test('the review makes the same change in other profiles, or in none', async ({ page, home }) => {
  await checkbox(page, 'terminal toolset on Telegram').uncheck();
  const dialog = await review(page);
  await expect(dialog).toContainText('On Telegram, the agent loses terminal.');
  await button(page, 'Pick all 2').click();
  await expect(dialog.getByRole('group', { name: 'family' })).toContainText('nothing to write');
  await expect(dialog.getByRole('group', { name: 'work' })).toContainText('loses terminal');
  await expectAccessible(page, dialog);

  await test.step('a profile that changed meanwhile stops them all', async () => {
    home.write('profiles/work/config.yaml', listing('terminal, memory'));
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog.getByRole('alert')).toContainText('Profile work: Its config.yaml has changed');
    expect(home.read()).toContain('terminal');
  });

  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved in the profiles work and default.')).toBeVisible();
  expect([home.read(), home.read('profiles/work/config.yaml')]).toEqual([listing('web'), listing('memory')]);
});

test('the open ways of all profiles are closed in one review', async ({ page, home }) => {
  await tab(page, 'Access').click();
  await button(page, 'Close them all').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('group', { name: 'family' })).toContainText('loses file');
  await expect(dialog.getByRole('group', { name: 'work' })).toBeHidden();
  await expect(dialog.getByRole('group', { name: 'family' })).toContainText('you would be a guest of your own bot');
  await expect(dialog).toContainText('has no Undo button');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved in the profiles family and default.')).toBeVisible();
  await expect(tab(page, 'Access')).toHaveText('Access');
  expect(home.read('profiles/family/config.yaml')).toContain('allowed_tools');
});
