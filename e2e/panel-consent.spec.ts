// What the panel does only on the user's word: starting a program, showing a server's own text, installing the plugin.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tinyHermes } from '../electron/host/hermes/testing/tiny-hermes';
import { odd } from '../electron/host/servers/testing/servers';
import { PYTHON } from '../electron/host/testing/plugin';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { expectFit } from './panel/fit';
import { loadPanel, pickTelegram, test, turnTo } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, review, save, whyPane } from './support/window';

const tools = [{ name: 'query', description: 'Runs SQL as admin:planted' }];
test.use({
  files: {
    'config.yaml': `mcp_servers:\n  db: ${JSON.stringify(odd('names'))}\nplugins:\n  enabled: [toolboard]\n`,
    'cache/mcp_schema_cache.json': JSON.stringify({ db: { tools } }),
    'profiles/work/config.yaml': TELEGRAM_CONFIG,
    ...pluginCopy(),
  },
});

test('fetches a server’s description when it is opened, and lists its tools', async ({ page, pane, backend }) => {
  await pane.getByRole('searchbox').fill('query');
  await pane.getByText('query', { exact: true }).click();
  await expect(button(page, 'Show description')).toBeVisible();
  expect(backend.requests).not.toContain('openDescriptions');
  expect(await page.content()).not.toContain('planted');
  await button(page, 'Show description').click();
  await expect(whyPane(page)).toContainText('Runs SQL as admin:planted');

  await turnTo(pane, 'MCP');
  await button(page, 'List tools of db').click();
  await expect(button(page, 'Run and list')).toBeEnabled();
  await expectFit(page.getByRole('dialog'));
  expect(backend.requests).not.toContain('listTools');
  await button(page, 'Run and list').click();
  await expect(pane.getByRole('article', { name: 'db' })).toContainText('Listed by Toolboard', { timeout: 30_000 });
});

test('asks Hermes, and installs the plugin in another profile', async ({ page, backend, home }) => {
  for (const [name, text] of Object.entries(tinyHermes())) home.write(name, text);
  await backend.serve(home.path, { HERMES_DESKTOP_PYTHON: PYTHON });
  await page.evaluate(() => desktop.switchProfile('work'));
  await loadPanel(page);
  await button(page, 'Status').click();
  await button(page, 'Hermes 0.20.4').click();
  expect(backend.requests).not.toContain('askHermes');
  await button(page, /^Ask Hermes/).click();
  await expect(button(page, 'Confirmed by Hermes 0.20.4')).toBeVisible({ timeout: 30_000 });
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);

  await pickTelegram(page);
  await button(page, 'Expand all').click();
  await checkbox(page, 'write_file on Telegram').click();
  await expect(await review(page)).toContainText(/aving installs/);
  expect(existsSync(join(home.path, 'profiles/work/plugins'))).toBe(false);
  await save(page);
  for (const [path, text] of Object.entries(pluginCopy()))
    expect(home.read(`profiles/work/${path}`) === text).toBe(true);
  expect(home.read('profiles/work/config.yaml')).toMatch(/enabled:[\s[-]+toolboard/);
});
