import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { press } from './support/keyboard';
import { shrinkWindow } from './support/native';
import { button, explain, footer, header, review, save, whyPane } from './support/window';

async function chooseFor(page: Page, platform: string, item: string | RegExp) {
  await header(page, platform).getByRole('button').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('columns and rows change as a whole', async ({ page, home }) => {
  await test.step('a preset, Copy from and Reset', async () => {
    await expect(header(page, 'Discord')).toHaveText(/^Discord\d+ tools\s*$/);
    await chooseFor(page, 'Discord', /^safe/);
    await expect(checkbox(page, 'terminal toolset on Discord')).not.toBeChecked();
    await expect(checkbox(page, 'web toolset on Discord')).toBeChecked();
    await expect(header(page, 'Discord')).toHaveText(/^Discord\d tools\s*$/);

    await chooseFor(page, 'Slack', 'Telegram');
    await expect(checkbox(page, 'memory toolset on Slack')).not.toBeChecked();
    await chooseFor(page, 'Telegram', 'Reset');
    await expect(checkbox(page, 'memory toolset on Telegram')).toBeChecked();
    await review(page);
    await save(page);
    expect(Object.keys(parse(home.read()).platform_toolsets).toSorted()).toEqual(['discord', 'slack']);
  });

  await test.step('a row goes on wherever it can', async () => {
    await button(page, 'Actions for memory toolset').click();
    await page.getByRole('menuitem', { name: 'Turn on for all shown platforms' }).click();
    for (const platform of ['Discord', 'Slack', 'Webhook']) {
      await expect(checkbox(page, `memory toolset on ${platform}`)).toBeChecked();
    }
    await button(page, 'Discard').click();
  });

  await test.step('Block everywhere', async () => {
    await checkbox(page, 'Block terminal toolset everywhere').check();
    await review(page);
    await save(page);
    expect(parse(home.read()).agent.disabled_toolsets).toEqual(['terminal']);
  });

  await test.step('unblocking on one platform', async () => {
    const blocked = checkbox(page, 'terminal toolset on Cron');
    await expect(blocked).toHaveAccessibleDescription('Blocked everywhere');
    await blocked.click();
    await expect(footer(page)).toBeHidden();
    await (
      await explain(page, 'terminal toolset on Cron')
    )
      .getByRole('button', { name: 'Unblock on Cron only', exact: true })
      .click();
    await expect(blocked).toBeChecked();
    await expect(footer(page)).toContainText(/Cron gains 2 tools.* No other platform changes\./);
  });

  await test.step('the platform picker', async () => {
    await button(page, 'Platforms:').click();
    await checkbox(page, 'Signal').check();
    await checkbox(page, 'Cron').uncheck();
    await page.keyboard.press('Escape');
    await expect(header(page, 'Signal')).toBeVisible();
    await expect(header(page, 'Cron')).toBeHidden();
  });
});

test('risk stands out, and what is folded, sorted or scrolled away is within reach', async ({ home, launch }) => {
  home.write('.env', 'DISCORD_BOT_TOKEN=made-up-for-the-test\nDISCORD_ALLOW_ALL_USERS=true\nWEBHOOK_ENABLED=true\n');
  home.write('config.yaml', 'platform_toolsets:\n  webhook: [terminal]\nmcp_servers:\n  notes: {url: u}\n');
  const { app, page } = await launch();
  const terminal = (platform: string) => checkbox(page, `terminal toolset on ${platform}`);
  await expect(terminal('Discord')).toHaveAccessibleDescription('On: anyone can run commands with it');
  await expect(terminal('Webhook')).toHaveAccessibleDescription('On, and risky: other people can use it');
  await expect(terminal('CLI')).toHaveAccessibleDescription('');

  await test.step('the why pane outlives its row', async () => {
    await explain(page, 'mcp-notes toolset on CLI');
    await page.getByRole('searchbox').focus();
    home.write('config.yaml', '');
    await expect(whyPane(page)).toContainText('Why is a tool on or off?');
  });

  await test.step('the keyboard opens the folded rows', async () => {
    await expect(checkbox(page, 'feishu_doc toolset on CLI')).toBeHidden();
    await terminal('CLI').press('Control+End');
    await expect(page.getByRole('rowheader', { name: 'off everywhere and not set up' })).toBeFocused();
    await press(page, 'Enter', 'ArrowDown');
    await expect(checkbox(page, 'x_search toolset on CLI')).toBeFocused();
    await expect(checkbox(page, 'feishu_doc toolset on CLI')).toBeVisible();
  });

  await test.step('sorted by tokens', async () => {
    await button(page, 'Sort rows').click();
    await page.getByRole('menuitemradio', { name: 'Most tokens first' }).click();
    await expect(page.getByRole('rowheader').first()).toContainText('kanban');
    await expect(header(page, 'CLI')).toContainText('K tokens');
  });

  await test.step('columns out of view', async () => {
    await shrinkWindow(app, 1.5);
    await button(page, /more column.*ACP/).click();
    await expect(header(page, 'ACP')).toBeInViewport();
    await expect(button(page, /more column.*CLI/)).toBeVisible();
  });
});

test('a long matrix draws what is in view, and the keyboard keeps its place', async ({ home, launch }) => {
  const tools = Array.from({ length: 400 }, (_, number) => ({ name: `tool_${number}`, inputSchema: {} }));
  home.write('config.yaml', 'mcp_servers:\n  big:\n    command: big\n');
  home.write('cache/mcp_schema_cache.json', JSON.stringify({ big: { tools } }));
  const { page } = await launch();
  await button(page, 'Platforms:').click();
  await page.getByRole('dialog').getByRole('button', { name: 'All' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Expand all').click();
  await expect.poll(() => page.getByRole('row').count()).toBeLessThan(60);

  const first = page.getByRole('checkbox', { name: 'toolset on CLI' }).first();
  const name = (await first.getAttribute('aria-label'))!;
  await first.focus();
  await page.getByRole('treegrid').evaluate((grid) => grid.scrollTo(grid.scrollWidth, grid.scrollHeight));
  const rowCount = await page.getByRole('treegrid').getAttribute('aria-rowcount');
  await expect(page.locator(`[aria-rowindex="${rowCount}"] [aria-colindex="39"]`)).toBeInViewport();
  await expect(checkbox(page, name)).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.locator(':focus')).toBeInViewport();

  await page.getByRole('searchbox').fill('tool_399');
  await expect(page.getByRole('checkbox', { name: 'tool_399 on CLI' })).toBeChecked();
});
