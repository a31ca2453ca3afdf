import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { isRunning } from '../electron/host/disk/processes';
import { everything, odd, recordedPids } from '../electron/host/servers/testing/servers';
import { proxyTo, secureServer } from '../electron/host/testing/network';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, review, save, tab } from './support/window';

const configWith = (servers: object) =>
  `${TELEGRAM_CONFIG}mcp_servers:\n${Object.entries(servers)
    .map(([name, entry]) => `  ${name}: ${JSON.stringify(entry)}\n`)
    .join('')}`;

const openTab = (page: Page) => page.getByRole('navigation').getByRole('button', { name: 'MCP' }).click();

test('a server’s tools are listed, then switched everywhere and on one platform', async ({ page, home }) => {
  await openTab(page);
  await expect(page.getByText('This config has no MCP server.')).toBeVisible();

  const demo = { ...everything, args: [...everything.args, '--api-key', 'planted'], env: { TOKEN: 'planted' } };
  home.write('config.yaml', configWith({ demo, odd: odd('names') }));
  await button(page, 'List tools of demo').press('Enter');
  await expect(page.getByRole('dialog')).toContainText(everything.command);
  expect(await page.content()).not.toContain('planted');
  await button(page, 'Show the whole command').click();
  await expect(page.getByRole('dialog')).toContainText('stdio --api-key planted');
  await expectAccessible(page);
  await button(page, 'Run and list').press('Enter');
  await expect(page.getByRole('article', { name: 'demo' })).toContainText('Listed by Toolboard', { timeout: 30_000 });
  await expect(button(page, 'List tools of demo')).toBeFocused();

  await button(page, 'List tools of odd').click();
  await button(page, 'Run and list').click();
  await expect(checkbox(page, '<img src=x onerror=alert(1)>')).toBeChecked({ timeout: 30_000 });
  await checkbox(page, 'get-env').press('Space');
  await expect(page.getByText('Off: in its exclude list')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Show in the matrix: demo').click();
  await page.getByRole('checkbox', { name: /echo on Telegram$/ }).click();
  await review(page);
  await save(page);
  expect(home.read()).toMatch(/exclude.*get-env/s);
  expect(home.read()).toMatch(/disabled_tools:\s+telegram:[\s[-]+mcp__demo__echo/);
});

test('a crash is told, and a hanging server ends with the dialog and with the app', async ({
  launch,
  home,
  scratch,
}) => {
  const PIDS = join(scratch, 'pids');
  const running = () => recordedPids(PIDS).filter((pid) => isRunning(pid));
  home.write('config.yaml', configWith({ crash: odd('crash'), hang: { ...odd('stubborn'), env: { PIDS } } }));
  const { app, page } = await launch();
  await openTab(page);
  await button(page, 'List tools of crash').click();
  await button(page, 'Run and list').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('with exit code 3');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('article', { name: 'crash' })).toContainText('with exit code 3');

  for (const leave of [() => page.keyboard.press('Escape'), () => app.close()]) {
    await button(page, 'List tools of hang').click();
    await button(page, 'Run and list').click();
    await expect.poll(running).toHaveLength(3);
    await leave();
    await expect.poll(running).toEqual([]);
  }
});

test('one consent lists every server that is switched on, and a failure stays on its card', async ({
  launch,
  home,
}) => {
  const paused = { ...odd('paged'), enabled: false };
  const servers = { crash: odd('crash'), gone: { command: 'no-such-program' }, mail: odd('mail'), paused };
  home.write('config.yaml', configWith(servers));
  const { page } = await launch();
  await openTab(page);
  await button(page, 'List all…').click();
  await expect(page.getByRole('group', { name: 'gone' })).toContainText('no-such-program was not found');
  await expectAccessible(page);
  await button(page, 'List 2 servers').click();
  await expect(page.getByText('Listed 1 of 3 servers.')).toBeVisible({ timeout: 30_000 });

  await tab(page, 'Matrix').click();
  await openTab(page);
  const card = (name: string) => page.getByRole('article', { name, exact: true });
  await expect(card('mail')).toContainText('read_email');
  await expect(card('paused')).toContainText('Not known until');
  await expect(card('gone')).toContainText('Its tools could not be listed');
  await expect(card('crash')).toContainText('Its tools could not be listed');
  home.write('config.yaml', configWith({ ...servers, crash: odd('paged') }));
  await expect(card('crash')).not.toContainText('could not be listed');
});

test('a server is made to ask, then read-only, by keyboard', async ({ launch, home }) => {
  home.write('config.yaml', configWith({ mail: odd('mail') }));
  const { page } = await launch();
  await openTab(page);
  const mode = (name: string) => page.getByRole('radio', { name, exact: true });
  await mode('Read-only').click();
  await expect(page.getByText('List its tools first')).toBeVisible();
  await button(page, 'List tools of mail').click();
  await button(page, 'Run and list').click();
  await expect(page.getByText('may write', { exact: true })).toHaveCount(2, { timeout: 30_000 });

  await button(page, 'Turn all off: mail').click();
  await expect(page.getByText('0 of 3 turned on')).toBeVisible();
  await button(page, 'Turn all on: mail').click();
  await expect(mode('Read and write')).toBeChecked();
  await mode('Read and write').press('ArrowRight');
  await expect(page.getByText('Anyone in that chat can approve')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowRight');
  await expect(checkbox(page, 'delete_email')).not.toBeChecked();
  await expect(page.getByText('All platforms lose 2 tools')).toBeVisible();
  await review(page);
  await expect(page.getByRole('dialog').getByText('Everywhere', { exact: true })).toBeVisible();
  await save(page);
  expect(home.read()).toMatch(/include.*read_email/s);
  expect(home.read()).toMatch(/trust"?: "?untrusted/);
  await button(page, 'Show in the matrix: mail').click();
  await expect(page.getByRole('treegrid')).toContainText('read-only');
});

test('a listing goes through a proxy, to a server with a certificate of its own', async ({ launch, home, scratch }) => {
  const server = await secureServer(scratch);
  const proxy = await proxyTo(server.authority);
  try {
    home.write('config.yaml', configWith({ far: { url: `https://${server.authority}/mcp` } }));
    home.write('.env', `HTTPS_PROXY=http://${proxy.authority}\nNO_PROXY=\n`);
    const { page } = await launch();
    await openTab(page);
    await button(page, 'List tools of far').click();
    await button(page, 'Connect and list').click();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('certificate is not trusted');
    await button(page, 'Cancel').click();

    home.write('.env', `${home.read('.env')}SSL_CERT_FILE=${server.certificate}\n`);
    await button(page, 'List tools of far').click();
    await button(page, 'Connect and list').click();
    await expect(checkbox(page, 'far_tool')).toBeChecked({ timeout: 30_000 });
    expect(proxy.asked).toContain(`CONNECT ${server.authority}`);
  } finally {
    server.stop();
    proxy.stop();
  }
});
