import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, tab } from './support/window';

const MISSING = 'On, but something it needs is missing';

/** Stands in for both a browser and Home Assistant. Until it is `up`, it drops each connection. */
async function serve() {
  const state = { up: false };
  const server = createServer((request, response) => {
    if (!state.up) return void request.socket.destroy();
    if (request.headers.authorization === 'Bearer wrong') return void response.writeHead(401).end();
    const browser = { Browser: 'Chrome/140.0', webSocketDebuggerUrl: 'ws://127.0.0.1/devtools' };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(request.url === '/json/version' ? browser : { message: 'API running.' }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { state, server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test('a token and a browser show up by themselves', async ({ home, launch }) => {
  const { state, server, url } = await serve();
  home.write('config.yaml', `platform_toolsets:\n  telegram: [homeassistant]\nbrowser:\n  cdp_url: ${url}\n`);
  const { page } = await launch();
  const cell = checkbox(page, 'homeassistant toolset on Telegram');
  await expect(cell).toBeChecked();
  await expect(cell).toHaveAccessibleDescription(MISSING);

  await test.step('the chip says what is missing', async () => {
    await button(page, 'HASS_TOKEN not set').click();
    await expect(page.getByRole('dialog')).toContainText(/\.env.*ha_call_service.*How to fix it/);
    await page.keyboard.press('Escape');
  });

  await expect(button(page, 'Chrome fails to connect')).toBeVisible();
  state.up = true;
  await button(page, 'Chrome answers').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Test' }).click();
  await expect(page.getByRole('dialog')).toContainText('Chrome/140.0');
  await page.keyboard.press('Escape');

  home.write('.env', `HASS_URL=${url}\nHASS_TOKEN=planted-secret\n`);
  await expect(button(page, 'Home Assistant answers')).toBeVisible();
  await expect(cell).not.toHaveAccessibleDescription(MISSING);
  expect(await page.content()).not.toContain('planted-secret');

  await test.step('the chip notices when the token goes', async () => {
    home.write('.env', '');
    await expect(button(page, 'HASS_TOKEN not set')).toBeVisible();
  });
  await test.step('a rejected token is not ready', async () => {
    await tab(page, 'Capabilities').click();
    home.write('.env', `HASS_URL=${url}\nHASS_TOKEN=wrong\n`);
    const failing = page
      .locator('section')
      .filter({ has: page.getByRole('heading', { name: 'Set, but not working' }) });
    await expect(failing).toContainText('Home Assistant denies access');
  });
  server.close();
});

test('the Capabilities page groups the checks, follows .env, and leads to the matrix', async ({ page, home }) => {
  const group = (name: string) =>
    page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  await test.step('what no toolset that is on needs is no warning', async () => {
    await expect(button(page, 'HASS_TOKEN not set').locator('svg')).toHaveAttribute('data-tone', 'quiet');
  });
  await tab(page, 'Capabilities').click();
  await expect(group('Missing, and needed by tools that are on')).toContainText('cua-driver');
  await expect(group('Missing, and not needed now')).toContainText('DISCORD_BOT_TOKEN');

  home.write('.env', 'DISCORD_BOT_TOKEN=planted-secret\n');
  const idle = group('Ready, but not turned on anywhere');
  await idle.locator('summary', { hasText: 'Discord' }).press('Enter');
  await expect(idle.getByText('discord_admin')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('planted-secret');

  const needed = group('Missing, and needed by tools that are on');
  await needed.locator('summary', { hasText: 'cua-driver' }).click();
  await expectAccessible(page);

  await needed.getByRole('button', { name: 'Show in the matrix' }).click();
  await expect(checkbox(page, 'computer_use toolset on CLI')).toHaveAccessibleDescription(MISSING);
});
