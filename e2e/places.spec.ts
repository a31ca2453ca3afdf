import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, explain, header, review, save } from './support/window';

test.use({
  files: {
    'config.yaml': 'platform_toolsets:\n  cron: [web]\n',
    '.env': 'TELEGRAM_BOT_TOKEN=123456:planted\n',
    'cron/jobs.json': JSON.stringify({ jobs: [{ id: '1', name: 'backup', enabled_toolsets: ['terminal', 'web'] }] }),
    'profiles/work/config.yaml': '',
    'managed/config.yaml': 'platform_toolsets:\n  telegram: [web]\n',
  },
});

test('jobs, the gateway, managed keys and the plugin are shown as they are', async ({ launch, home }) => {
  const { page } = await launch({ env: { HERMES_MANAGED_DIR: join(home.path, 'managed') } });
  await expect(header(page, 'backup')).toContainText('2 not in Cron');
  await expect(checkbox(page, 'terminal toolset on Cron: backup')).toBeChecked();
  await expect(await explain(page, 'terminal toolset on Cron: backup')).toContainText('gets more than Cron does');

  await header(page, 'Telegram').getByRole('button').click();
  await expect(page.getByRole('menu')).toContainText('A managed config sets its list.');
  await page.keyboard.press('Escape');
  await checkbox(page, 'file toolset on Telegram').click();
  await expect(page.getByText('The managed config decides').first()).toBeVisible();
  await expect(button(page, 'Review and save')).toBeHidden();

  await expect(button(page, 'Gateway not running')).toBeVisible();
  home.write('gateway_state.json', JSON.stringify({ pid: process.pid, gateway_state: 'running', platforms: {} }));
  await expect(button(page, 'Gateway running')).toBeVisible();
  await page.getByRole('searchbox').fill('terminal');
  await expectAccessible(page);
  await page.getByRole('searchbox').clear();

  await button(page, 'Toolboard plugin: optional').click();
  await button(page, 'Install…').click();
  await save(page);
  home.write('plugins/toolboard/__init__.py', '');
  await button(page, 'Toolboard plugin damaged').click();
  await button(page, 'Repair…').click();
  await save(page);
  home.write('plugins/toolboard/dashboard/plugin_api.py', '# an older one\n');
  await button(page, 'Toolboard plugin outdated').click();
  await button(page, 'Upgrade…').click();
  await save(page);
  await checkbox(page, 'terminal toolset on ACP').click();
  await review(page);
  await save(page);
  await button(page, 'Restart the gateway to load the plugin').click();
  await button(page, 'Remove…').click();
  await expect(page.getByRole('dialog')).toContainText(/ACP.*Gains.*terminal/u);
  await save(page);
  await expect(button(page, 'Toolboard plugin needed')).toBeVisible();
  expect(existsSync(join(home.path, 'plugins', 'toolboard'))).toBe(false);

  await button(page, 'Profile: default').click();
  await page.getByRole('menuitemradio', { name: 'work' }).click();
  await button(page, 'Profile: work').click();
  await page.getByRole('menuitem', { name: home.configPath }).click();
  await expect(button(page, 'Profile: default')).toBeVisible();
});
