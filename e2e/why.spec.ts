import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, explain, footer, review, save, whyPane } from './support/window';

test.use({
  files: { 'config.yaml': TELEGRAM_CONFIG, 'profiles/work/config.yaml': 'platform_toolsets:\n  telegram: []\n' },
});

test('any cell gives its reasons, its line and the way to change it', async ({ page }) => {
  const why = await explain(page, 'terminal toolset on Telegram');
  await expect(why).toContainText('config.yaml, line 3');
  await expect(why).toContainText('How to change it');
  await expect(checkbox(page, 'terminal toolset on Telegram')).toBeChecked();

  await test.step('the desktop toolsets are gated, with the reason', async () => {
    await expect(checkbox(page, 'desktop_ui toolset on Desktop')).toBeChecked();
    await expect(checkbox(page, 'project toolset on Desktop')).toBeChecked();
    for (const name of ['desktop_ui toolset on Telegram', 'project toolset on CLI']) {
      await expect(checkbox(page, name)).toHaveAccessibleDescription('Not possible here');
      await expect((await explain(page, name)).getByRole('list')).toContainText('Desktop');
      await page.keyboard.press('Space');
    }
    await expect(footer(page)).toBeHidden();
  });

  await test.step('a change that cannot be made says why, and is not kept', async () => {
    await page.getByRole('searchbox').fill('terminal');
    await checkbox(page, 'terminal on CLI').uncheck();
    await page.getByRole('searchbox').fill('browser_exec');
    const python = checkbox(page, 'browser_exec on CLI');
    await python.uncheck();
    await review(page);
    await save(page);
    await python.click();
    await expect(page.getByRole('status').filter({ hasText: 'runs Python on the host' })).toBeVisible();
    await expect(python).not.toBeChecked();
    await expect(footer(page)).toBeHidden();
    await page.getByRole('searchbox').clear();
  });

  await test.step('the answers follow the chosen release and profile', async () => {
    await button(page, /^Hermes 0/).click();
    await page.getByRole('combobox', { name: 'Hermes release' }).selectOption('0.20.3');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Hermes 0.20.3')).toBeVisible();
    for (const [profile, checked] of [
      ['work', false],
      ['default', true],
    ] as const) {
      await button(page, 'Profile:').click();
      await page.getByRole('menuitemradio', { name: profile }).click();
      await expect(checkbox(page, 'web toolset on Telegram')).toBeChecked({ checked });
    }
  });

  await test.step('an unsaved change is marked, with what it writes', async () => {
    await checkbox(page, 'web toolset on Telegram').uncheck();
    await expect(whyPane(page)).toContainText('unsaved');
    await expect(whyPane(page)).toContainText(
      /Already in your unsaved changes.*platform_toolsets.*-web.*How to change it/,
    );
  });
});
