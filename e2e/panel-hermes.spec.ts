// The built panel against a real `hermes serve` and gateway. panel-failures.spec.ts has the quick versions.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadPanel, pickTelegram, test as base } from './panel/fixtures';
import { canRunHermes, startHermes } from './panel/hermes';
import { expect } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { CHECKOUT, isolatedEnv } from './support/sandbox';
import { button, review, save } from './support/window';

const TERMINAL = 'terminal toolset on Telegram';
const ENABLED = `${TELEGRAM_CONFIG}plugins:\n  enabled: [toolboard]\n`;

const test = base.extend<{ hermes: ReturnType<typeof startHermes>; toolboard: (...words: string[]) => void }>({
  async hermes({ backend, home, scratch }, use, info) {
    const hermes = startHermes(scratch, home.path);
    backend.server = hermes.server;
    await use(hermes);
    await hermes.stop();
    await info.attach('Hermes’ output', { body: hermes.log() });
  },
  toolboard: ({ home, scratch }, use) =>
    use((...words) => {
      execFileSync(process.execPath, [join(CHECKOUT, 'bin/toolboard.js'), ...words], {
        env: isolatedEnv(scratch, home),
      });
    }),
});

test.skip(
  !canRunHermes(),
  'needs `unshare` and a real Hermes: set HERMES_PYTHON to the Python that it is installed in',
);
test.describe.configure({ timeout: 300_000 });
test.use({
  files: {
    'config.yaml': TELEGRAM_CONFIG,
    '.env': 'XAI_API_KEY=planted-secret-0123456789\n',
    'profiles/work/config.yaml': ENABLED,
  },
});

test('tells apart why Hermes has not mounted the routes', async ({ page, pane, home, hermes, toolboard }) => {
  toolboard('plugin', 'install');
  const whole = home.read();
  home.write('config.yaml', `${whole}model: [\n`);
  await hermes.startBackend();
  await loadPanel(page);
  await expect(pane).toContainText('config.yaml does not enable it, or the file is broken', { timeout: 60_000 });

  home.write('config.yaml', whole);
  await expect(pane).toContainText('the backend started without it');
  await expect(pane).not.toContainText('broken');
  toolboard('plugin', 'remove');
  await expect(pane).toContainText(
    'not installed where the backend runs. Run toolboard plugin install --profile default',
  );
});

test('stays true while Hermes hangs, dies and comes back', async ({ page, pane, home, hermes, backend, toolboard }) => {
  toolboard('plugin', 'install');
  await hermes.startBackend();
  await loadPanel(page);
  await pickTelegram(page);

  await test.step('a deleted key', async () => {
    await button(page, 'Status').click();
    await expect(button(page, /^xAI/)).toBeVisible();
    home.write('.env', '');
    await expect(button(page, 'No xAI credentials')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  // The gateway starts only now, because a running one keeps a key that is deleted from `.env`.
  await hermes.startGateway();
  await expect.poll(() => existsSync(join(home.path, 'gateway_state.json')), { timeout: 120_000 }).toBe(true);

  await test.step('a config that breaks and is mended', async () => {
    const whole = home.read();
    home.write('config.yaml', `${whole}model: [\n`);
    await expect(checkbox(page, TERMINAL)).toBeHidden();
    await expect(pane).toContainText(/line \d+/i);
    home.write('config.yaml', whole);
    await expect(checkbox(page, TERMINAL)).toBeChecked();
    await expect(pane).not.toContainText('broken');
  });

  await test.step('asking the Hermes that the backend runs', async () => {
    await button(page, 'Status').click();
    await button(page, /^Hermes 0\./).click();
    await button(page, /^Ask Hermes/).click();
    await expect(button(page, /^Confirmed by Hermes/)).toBeVisible({ timeout: 120_000 });
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  });

  await checkbox(page, TERMINAL).click();
  const dialog = await review(page);
  await expect(button(page, /^Save$/)).toBeEnabled();
  await test.step('a hang', async () => {
    await hermes.signalBackend('SIGSTOP');
    await expect(dialog).toContainText('taking long to answer');
    await hermes.signalBackend('SIGCONT');
    await expect(dialog).not.toContainText('taking long to answer');
    await expect(dialog).not.toContainText('changed on disk');
  });

  await test.step('a board that hangs', async () => {
    await hermes.signalBoards('SIGSTOP');
    await expect(dialog).toContainText('taking long to answer');
    await expect(hermes.server.gateway('config.get', { key: 'profile' })).resolves.toHaveProperty('home');
    await expect(dialog).toContainText('is being restarted', { timeout: 60_000 });
    await expect(button(page, /^Save$/)).toBeEnabled({ timeout: 60_000 });
  });

  await test.step('a death between the write and its answer', async () => {
    backend.intercept = async (request, send) => {
      const answer = await send();
      if (request !== 'save') return answer;
      backend.intercept = undefined;
      await hermes.signalBackend('SIGKILL');
      throw new Error('socket hang up');
    };
    await button(page, /^Save$/).click();
    await expect(dialog).toContainText('does not answer');
    await hermes.startBackend();
    await expect(pane.getByText('Saved.', { exact: true })).toBeVisible();
    expect(home.read()).not.toContain('terminal');
  });

  await test.step('another profile, which has neither the key nor the plugin', async () => {
    await page.evaluate(() => desktop.switchProfile('work'));
    await expect(checkbox(page, TERMINAL)).toBeChecked();
    await button(page, 'Status').click();
    await expect(button(page, 'No xAI credentials')).toBeVisible();
    await page.keyboard.press('Escape');
    await button(page, 'Expand all').click();
    await checkbox(page, 'patch on Telegram').click();
    await expect(await review(page)).toContainText(/[Ss]aving installs/);
    await save(page);
    expect(home.read('profiles/work/plugins/toolboard/plugin.yaml')).toContain('name: toolboard');
  });
});
