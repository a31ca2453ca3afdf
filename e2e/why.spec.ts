import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, explain, footer, whyPane } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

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
    await expect(footer(page)).toContainText('No unsaved changes');
    await expect(button(page, 'Undo')).toBeDisabled();
  });

  await test.step('an unsaved change is marked, with what it writes', async () => {
    await checkbox(page, 'web toolset on Telegram').uncheck();
    await expect(whyPane(page)).toContainText('unsaved');
    await expect(whyPane(page)).toContainText(/Change to config\.yaml.*platform_toolsets.*-web/);
  });
});
