import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from './support/app';
import { checkbox } from './support/board';
import { button } from './support/window';

const MISSING = 'On, but something it needs is missing';

/** Stands in for both a browser and Home Assistant. Until it is `up`, it drops each connection. */
async function serve() {
  const state = { up: false };
  const server = createServer((request, response) => {
    if (!state.up) return void request.socket.destroy();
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

  await test.step('What if pretends, and says so', async () => {
    await button(page, 'HASS_TOKEN not set').click();
    await expect(page.getByRole('dialog')).toContainText(/\.env.*ha_call_service.*How to fix it/);
    await page.getByRole('checkbox', { name: 'What if' }).check();
    await page.keyboard.press('Escape');
    await expect(cell).not.toHaveAccessibleDescription(MISSING);
    await button(page, 'Stop pretending').click();
    await expect(cell).toHaveAccessibleDescription(MISSING);
  });

  await expect(button(page, 'CDP fails to connect')).toBeVisible();
  state.up = true;
  await button(page, 'CDP answers').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Test' }).click();
  await expect(page.getByRole('dialog')).toContainText('Chrome/140.0');
  await page.keyboard.press('Escape');

  home.write('.env', `HASS_URL=${url}\nHASS_TOKEN=planted-secret\n`);
  await expect(button(page, 'Home Assistant answers')).toBeVisible();
  await expect(cell).not.toHaveAccessibleDescription(MISSING);
  expect(await page.content()).not.toContain('planted-secret');
  server.close();
});
