import { existsSync } from 'node:fs';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, review, save } from './support/window';

const TERMINAL = 'terminal toolset on Telegram';

test.describe('with no config', () => {
  test.use({ files: {} });

  test('the example can be changed, leaves the home alone, and has a way back', async ({ page, home }) => {
    await expect(button(page, 'Open a config')).toBeVisible();
    await button(page, 'Try an example').click();
    await expect(page.getByText('temporary copy of an example')).toBeVisible();
    await checkbox(page, 'web toolset on Telegram').uncheck();
    await review(page);
    await save(page);
    expect(existsSync(home.path)).toBe(false);

    await button(page, 'Leave the example').click();
    await button(page, 'Create one').click();
    await expect(checkbox(page, TERMINAL)).toBeChecked();
    expect(existsSync(home.configPath)).toBe(true);
  });
});

test.describe('with a config', () => {
  test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

  test('a broken or read-only one is explained, and the draft is kept', async ({ app, page, home }) => {
    await checkbox(page, TERMINAL).uncheck();
    home.write('config.yaml', `${TELEGRAM_CONFIG}\tslack: [web]\n`);
    await expect(page.getByRole('heading', { name: 'config.yaml cannot be read' })).toBeVisible();
    await expect(page.getByRole('alert')).toContainText(/line 4/i);
    await expect(page.getByText('Your unsaved changes are kept.')).toBeVisible();

    home.write('.managed', '');
    home.write('config.yaml', TELEGRAM_CONFIG);
    await expect(page.getByRole('status').filter({ hasText: 'Read-only.' })).toContainText('managed mode');
    await expect(checkbox(page, TERMINAL)).not.toBeChecked();

    const dialog = await review(page);
    await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
    await button(page, 'Copy the change').click();
    await expect
      .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
      .toContain('+  telegram: [file, web]');
    expect(home.read()).toBe(TELEGRAM_CONFIG);
  });
});
