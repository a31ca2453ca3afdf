import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { checkbox } from './support/board';
import { button, review, save } from './support/window';

test.use({ files: { 'config.yaml': 'platform_toolsets:\n  telegram: [web, file]\n' } });

test('a deleted plugin is drift, and putting that back offers to install it', async ({ page, home }) => {
  await page.getByRole('searchbox').fill('write_file');
  await checkbox(page, 'write_file on Telegram').click();
  await review(page);
  await save(page);

  const plugin = join(home.path, 'plugins/toolboard');
  rmSync(plugin, { recursive: true });
  const banner = page.getByText('Something else has changed the tools on Telegram, and one tool came on.');
  await expect(banner).toBeVisible();
  await button(page, 'Put it back').click();
  await expect(page.getByRole('dialog').getByRole('checkbox')).toBeChecked();
  await save(page);
  await expect(banner).toBeHidden();
  expect(existsSync(plugin)).toBe(true);
});
