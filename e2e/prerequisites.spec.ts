import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button } from './support/window';

test.use({ files: { 'config.yaml': '' } });

test('the Capabilities page groups the checks, follows .env, pretends, and leads to the matrix', async ({
  page,
  home,
}) => {
  const group = (name: string) =>
    page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  await button(page, 'Capabilities').click();
  await expect(group('Missing, and needed by tools that are on')).toContainText('cua-driver');
  await expect(group('Missing, and not needed now')).toContainText('DISCORD_BOT_TOKEN');

  home.write('.env', 'DISCORD_BOT_TOKEN=planted-secret\n');
  const idle = group('Ready, but not selected anywhere');
  await idle.locator('summary', { hasText: 'Discord' }).press('Enter');
  await expect(idle.getByText('discord_admin')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('planted-secret');

  const needed = group('Missing, and needed by tools that are on');
  await needed.locator('summary', { hasText: 'cua-driver' }).click();
  await needed.getByRole('checkbox', { name: 'What if' }).check();
  await expect(page.getByText('the matrix pretends that you have')).toBeVisible();
  await expectAccessible(page);

  await needed.getByRole('button', { name: 'Show in the matrix' }).click();
  await expect(checkbox(page, 'computer_use toolset on CLI')).not.toHaveAttribute('title');
});
