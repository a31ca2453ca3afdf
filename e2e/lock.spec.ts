import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, footer, header, review, save } from './support/window';

test.use({ files: { 'config.yaml': `${TELEGRAM_CONFIG}mcp_servers:\n  notes: {url: u}\n  ledger: {url: u}\n` } });

test('a column is locked down in one step, and unlocked', async ({ page, home }) => {
  const dialog = page.getByRole('dialog');
  async function choose(item: string) {
    await header(page, 'Telegram').getByRole('button').click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  await test.step('a review that is left keeps nothing', async () => {
    await choose('Lock down…');
    await expectAccessible(page, dialog);
    await dialog.getByRole('button', { name: 'Review…' }).click();
    await expect(dialog).toContainText('Becomes locked');
    await page.keyboard.press('Escape');
    await expect(footer(page)).toContainText('No unsaved changes');
    await expect(header(page, 'Telegram').getByRole('button')).toBeFocused();
  });

  await choose('Lock down…');
  await dialog.getByRole('radio', { name: 'Read-only files' }).check();
  await checkbox(page, 'mcp-notes').check();
  await button(page, 'Review…').click();
  await expect(dialog).toContainText('The tools of mcp-notes are not known');
  await save(page);
  await expect(header(page, 'Telegram')).toContainText('locked');
  expect(home.read('config.yaml')).toContain('telegram: [read_file, search_files]');
  await expect(checkbox(page, 'mcp-notes toolset on Telegram')).toBeChecked();
  await expect(checkbox(page, 'mcp-ledger toolset on Telegram')).not.toBeChecked();

  await test.step('locking again starts from what the lock keeps', async () => {
    await choose('Change the lock…');
    await expect(checkbox(page, 'mcp-notes')).toBeChecked();
    await page.keyboard.press('Escape');
  });

  await choose('Unlock');
  await expect(footer(page)).toContainText('Unlocks Telegram.');
  await expect(await review(page)).toContainText('write_file');
  await save(page);
  expect(home.read('config.yaml')).not.toContain('allowed_tools');
});
