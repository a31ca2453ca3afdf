// The window's pages at the pane's width, through the plugin's real routes.
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { expectFit } from './panel/fit';
import { pickTelegram, test, turnTo } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox } from './support/board';
import { button, cutOff, review, save } from './support/window';

const CONFIG = `platform_toolsets:
  telegram: [terminal, file, wbe]
  discord: [terminal]
mcp_servers:
  notes: {command: notes}
plugins:
  enabled: [toolboard]
`;
const tools = ['read_note', 'delete_note'].map((name, at) => ({ name, annotations: { readOnlyHint: at === 0 } }));

test.use({
  files: {
    'config.yaml': CONFIG,
    '.env': 'TELEGRAM_BOT_TOKEN=planted\nDISCORD_BOT_TOKEN=planted\nDISCORD_ALLOW_ALL_USERS=true\n',
    'cache/mcp_schema_cache.json': JSON.stringify({ notes: { tools } }),
    ...pluginCopy(),
  },
});

test('its counts lead to a fix and to a lock, which Undo and Restore take back', async ({ page, pane, home }) => {
  await button(page, '2 findings').click();
  await button(page, 'Change to web').click();
  await expect(button(page, '1 finding')).toBeVisible();
  await expectFit(pane);
  await review(page);
  await save(page);
  const mended = home.read();
  expect(mended).toBe(CONFIG.replace('wbe', 'web'));

  await button(page, '1 open way in').click();
  await expect(pane).toContainText('DISCORD_ALLOW_ALL_USERS');
  await expectFit(pane);
  await button(page, 'Stop them doing anything risky').click();
  await button(page, 'Limit everyone, me too').click();
  await review(page);
  await save(page);
  await expect(button(page, 'No open way in')).toBeVisible();
  expect(home.read()).toContain('allowed_tools');

  await pane.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  await save(page);
  expect(home.read()).toBe(mended);

  home.write('config.yaml', mended.replace('[terminal]', '[terminal, file]'));
  await button(page, 'See what changed').click();
  await button(page, 'Show details').last().click();
  await expect(pane).toContainText('wbe]');
  await expectFit(pane);
  await button(page, 'Restore to before this').last().click();
  await save(page);
  expect(home.read()).toBe(CONFIG);
});

test('switches a part with /tools, makes a server read-only, and has the other pages', async ({ page, pane, home }) => {
  await pickTelegram(page);
  await expect(checkbox(page, 'terminal toolset on Telegram')).toHaveAccessibleDescription(/other people can use it/);
  await button(page, 'Platform: Telegram').click();
  await pane.getByRole('menuitem', { name: /^Groups/ }).click();
  await expect(checkbox(page, 'terminal toolset on Telegram: Groups')).toBeChecked();
  await pane.getByRole('searchbox').fill('/tools disable terminal');
  await page.keyboard.press('Enter');
  await expect(checkbox(page, 'terminal toolset on Telegram: Groups')).not.toBeChecked();

  await turnTo(pane, 'MCP');
  await pane.getByRole('radio', { name: 'Read-only' }).click();
  await expect(checkbox(page, 'delete_note')).not.toBeChecked();
  await expectFit(pane);
  await review(page);
  await save(page);
  expect(home.read()).toMatch(/telegram: \[terminal,[^]*include: \[read_note\][^]*telegram\/groups: \[terminal\]/);

  await turnTo(pane, 'Tools');
  await page.evaluate(() => desktop.look('light', 320));
  const server = pane.getByRole('rowheader', { name: 'mcp-notes' });
  await expect(server.getByText('read-only')).toBeInViewport({ ratio: 1 });
  expect(await cutOff(server, '.tb-clip')).toEqual([]);

  await turnTo(pane, 'Capabilities');
  await expect(pane).toContainText('DISCORD_BOT_TOKEN');
  await expectFit(pane);
  await turnTo(pane, 'Toolsets');
  await expect(pane.getByRole('option', { name: /^coding/ })).toBeVisible();
  await expectFit(pane);

  await test.step('the main area turns its own pages', async () => {
    await button(page, 'Open wide').click();
    const main = page.getByRole('region', { name: 'Toolboard matrix' });
    await expect(main.getByRole('option', { name: /^coding/ })).toBeVisible();
    await main.getByRole('button', { name: 'History' }).click();
    await expect(main).toContainText('Restore to before this');
    await expect(checkbox(page, 'file toolset on Telegram: Groups')).toBeChecked();
    await button(page, /^1 open way in/).click();
    await expect(button(page, 'Page: Access')).toBeVisible();
    await expect(main).toContainText('Restore to before this');
  });
});

test('the pane stays on a part that loses its settings after a switch of profile', async ({ page, pane }) => {
  const terminal = checkbox(page, 'terminal toolset on Telegram: Groups');
  await pickTelegram(page);
  await button(page, 'Platform: Telegram').click();
  await pane.getByRole('menuitem', { name: /^Groups/ }).click();
  await terminal.uncheck();
  await page.evaluate(() => desktop.switchProfile('default'));
  await expect(terminal).not.toBeChecked();
  await button(page, 'Undo').click();
  await expect(terminal).toBeChecked();
});

test('the wide view names its profile, and shows every tab and power from 740 px up', async ({ page, pane }) => {
  await button(page, 'Open matrix').click();
  const main = page.locator('#route');
  await expect(main).toContainText('Profile: default');
  await main.getByRole('button', { name: /^Access/ }).click();
  await expect(main.getByRole('grid')).toContainText('Discord');
  for (const language of ['English', 'Português']) {
    await pane.getByRole('button', { name: /^(Language|Idioma)$/ }).click();
    await page.getByRole('menuitemradio', { name: language }).click();
    for (const width of [740, 1079, 1080, 1240]) {
      await main.evaluate((element, pixels) => (element.style.width = `${pixels}px`), width);
      expect(await cutOff(main, '.tb-hosted-top, .tb-tabs, .tb-access-scroll'), `${language} ${width}`).toEqual([]);
    }
  }
});
