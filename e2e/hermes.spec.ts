import { plugin } from '../electron/host/hermes/testing/plugins';
import { DISAGREES, tinyHermes } from '../electron/host/hermes/testing/tiny-hermes';
import { PYTHON } from '../electron/host/testing/plugin';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';

test.use({ files: { 'config.yaml': 'platform_toolsets:\n  telegram: [web, file]\n' } });

test('says that the release is assumed and why Hermes cannot be asked, and lets another release be chosen', async ({
  page,
}) => {
  await page.getByRole('button', { name: 'Hermes 0.20.4 version guessed' }).click();
  await expect(page.getByText('No installed Hermes was found')).toBeVisible();
  await test.step('an update is shown before it is made', async () => {
    await page.getByRole('button', { name: 'See what an update will change' }).click();
    const dialog = page.getByRole('dialog', { name: 'What an update will change' });
    await expect(dialog).toContainText(
      /0\.23\.0 are unverified.*compared with 0\.20\.4.*Gains.*todo becomes todo_list/,
    );
    await expectAccessible(page);
    await dialog.getByRole('combobox').selectOption('0.20.4');
    await expect(dialog).toContainText('No platform gains or loses a tool');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Hermes 0.20.4 version guessed' }).click();
  });
  await page.getByRole('combobox', { name: 'Hermes release' }).selectOption('0.23.0');
  await expect(page.getByRole('button', { name: 'Hermes 0.23.0 unverified' })).toBeVisible();
  await expect(checkbox(page, 'connections toolset on CLI')).toBeChecked();
});

test('Hermes is asked by keyboard, checks a save by itself, and wins where it differs', async ({ launch, home }) => {
  test.skip(!PYTHON, 'needs TOOLBOARD_PYTHON');
  const install = (quirk?: string) => {
    for (const [name, text] of Object.entries(tinyHermes(quirk))) home.write(name, text);
  };
  install();
  const { page } = await launch({ env: { HERMES_DESKTOP_PYTHON: PYTHON ?? '' } });
  const label = (name: string) => page.getByRole('button', { name, exact: true });

  await label('Hermes 0.20.4').press('Enter');
  await expect(page.getByText('Version 0.20.4')).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(label('Confirmed by Hermes 0.20.4')).toBeVisible();
  await expect(label('Ask again')).toBeFocused();
  await page.keyboard.press('Escape');

  install(DISAGREES);
  await checkbox(page, 'file toolset on Telegram').click();
  await label('Review and save').click();
  await label('Save').click();
  await label('Hermes 0.20.4 differs in 2 cells').click();
  await expect(checkbox(page, 'terminal toolset on Telegram')).toBeChecked();
  await expect(page.getByRole('dialog', { name: 'Hermes release' })).toContainText('Does not getweb_search');
  await expectAccessible(page, page.getByRole('dialog'));
});

test('a plugin is unknown until Hermes is asked, and a click on it offers to ask or to lock', async ({
  launch,
  home,
}) => {
  test.skip(!PYTHON, 'needs TOOLBOARD_PYTHON');
  const files = {
    'config.yaml': 'platform_toolsets:\n  telegram: [file]\nplugins:\n  enabled: [garden]\n',
    ...tinyHermes("hermes.REGISTERED['water'] = 'beds'"),
    ...plugin('garden', 'pass'),
  };
  for (const [name, text] of Object.entries(files)) home.write(name, text);
  const { page } = await launch({ env: { HERMES_DESKTOP_PYTHON: PYTHON ?? '' } });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await button('Not now').click();
  await checkbox(page, 'garden toolset on Telegram').click();
  await expect(button('Lock down without it')).toHaveCount(2);
  await expect(checkbox(page, 'garden toolset on Telegram')).toBeChecked();
  await expectAccessible(page);

  await button('Ask Hermes').press('Enter');
  await expect(checkbox(page, 'beds toolset on Telegram')).toBeVisible();
  await expect(checkbox(page, 'garden toolset on Telegram')).toHaveCount(0);
  await expect(button('Ask Hermes')).toHaveCount(0);
  await expect(button('Lock down without it')).toHaveCount(0);
});
