import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { activate } from './support/keyboard';
import { button, review, save, tab } from './support/window';

const CONFIG = `multiplex_profiles: true
profile_routes:
  - {platform: telegram, profile: family, chat_id: "-100"}
platform_toolsets:
  discord: [web, cronjob]
  telegram: [web, terminal]
`;

test.use({
  files: {
    'config.yaml': CONFIG,
    '.env': [
      'DISCORD_BOT_TOKEN=invented',
      'DISCORD_ALLOW_ALL_USERS=true',
      'TELEGRAM_BOT_TOKEN=invented',
      'TELEGRAM_ALLOWED_USERS=7',
    ].join('\n'),
    'channel_directory.json': JSON.stringify({ platforms: { telegram: [{ id: '-100', name: 'Kin', type: 'group' }] } }),
    'pairing/discord-approved.json': JSON.stringify({ 41: { user_name: 'Ana' } }),
    'profiles/family/config.yaml': 'platform_toolsets:\n  telegram: [clarify]\n',
  },
});

test('the worst path is shown, and closed by keyboard', async ({ page, home }) => {
  const pane = page.getByRole('region', { name: 'Details' });
  await expect(tab(page, 'Access')).toHaveText('Access 1 open way in');
  await activate(tab(page, 'Access'));
  await expect(page.getByText('Anyone on Discord can run commands on this machine.')).toBeVisible();
  await expect(pane.getByRole('listitem')).toContainText([
    '.env, line 2',
    'config.yaml, line 5',
    'They can schedule a job that uses terminal',
  ]);
  await expectAccessible(page);

  await page.getByRole('gridcell', { selected: true }).focus();
  await page.keyboard.press('ArrowDown');
  await expect(pane.getByRole('heading', { level: 2 })).toHaveText('Run commands · Telegram');
  await page.keyboard.press('ArrowUp');
  await expect(pane.getByRole('heading', { level: 2 })).toHaveText('Run commands · Discord');
  await activate(button(page, 'Stop them doing anything risky'));
  const question = page.getByRole('dialog', { name: 'Who owns this bot on Discord?' });
  await question.getByRole('checkbox', { name: 'Ana' }).check();
  await expectAccessible(page, question);
  await activate(button(page, 'Limit everyone else'));
  await expect(pane).toContainText('They cannot do this');
  await review(page);
  await save(page);
  expect(home.read()).toMatch(/allowed_tools:\s+discord\/others:/u);
  await expect(page.getByText('only its owners can do anything risky')).toBeVisible();
  await expect(tab(page, 'Access')).toHaveText('Access');
});

test('a sender is tried, and the profile that serves a chat is opened', async ({ page, home }) => {
  await activate(tab(page, 'Access'));
  await page.getByRole('row', { name: 'Telegram: Kin' }).getByRole('gridcell').first().click();
  await expect(page.getByRole('heading', { name: 'Telegram: Kin' })).toBeVisible();
  await activate(button(page, 'Check one person'));
  const dialog = page.getByRole('dialog');
  await page.keyboard.type('7');
  await expect(dialog).toContainText('They get in, and the profile “family” answers');
  await expect(dialog).toContainText('clarify');
  await expectAccessible(page, dialog);
  await page.keyboard.type('1');
  await expect(dialog).toContainText('They do not get in');
  await page.keyboard.press('Escape');

  await activate(tab(page, 'Matrix'));
  await expect(page.getByRole('columnheader', { name: 'Telegram' })).toContainText('1 in other profiles');
  await page.getByRole('checkbox', { name: 'terminal toolset on Telegram' }).focus();
  await expect(page.getByText('Kin is served by profile family.')).toBeVisible();
  await activate(button(page, 'Open profile family'));
  await expect(page.getByRole('banner')).toContainText('family');

  await activate(tab(page, 'Access'));
  await page.getByRole('row', { name: 'Telegram: Kin' }).getByRole('gridcell').nth(1).click();
  await activate(button(page, /plugin in default…$/));
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Saved in the profile default.')).toBeVisible();
  expect(home.read()).toContain('toolboard');
});
