import { EventEmitter, once } from 'node:events';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { expectFit } from './panel/fit';
import { loadPanel, pickTelegram, test } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, review, save } from './support/window';

const CONFIG = `${TELEGRAM_CONFIG}plugins:\n  enabled: [toolboard]\n`;
const TERMINAL = 'terminal toolset on Telegram';
const WEB = 'web toolset on Telegram';
const BOARD = 'plugins/toolboard/board/main.cjs';
const never = new Promise<never>(() => undefined);

test.use({
  files: {
    'config.yaml': CONFIG,
    ...pluginCopy(),
  },
});

test('says that a backend hangs before anything is open', async ({ page, pane, backend }) => {
  backend.intercept = () => never;
  await loadPanel(page);
  await expect(pane).toContainText('Connecting to Hermes');
  await page.clock.runFor(4000);
  await expect(pane).toContainText('taking long to answer');
});

test('asks for a restart while the routes are those of another release', async ({ page, pane, backend }) => {
  backend.intercept = async () => ({ place: {}, machine: '', protocol: 2 });
  await loadPanel(page);
  await expect(pane).toContainText(/another version.*Restart the Hermes desktop app/);
  backend.intercept = undefined;
  await page.clock.runFor(4000);
  await expect(checkbox(page, 'terminal toolset on Desktop')).toBeChecked();
});

test('is read-only without Node, or with a damaged board, until that is mended', async ({
  page,
  pane,
  backend,
  home,
}) => {
  await backend.serve(home.path, { PATH: home.path });
  await loadPanel(page);
  await expect(pane).toContainText('has no Node.js 20 or later');
  await expect(pane.getByText('spotify', { exact: true })).toBeVisible();
  await expectFit(pane);

  const whole = home.read(BOARD);
  home.write(BOARD, whole.slice(0, -100));
  await backend.serve(home.path);
  await page.clock.runFor(3000);
  await expect(pane).toContainText(/missing or damaged.*toolboard plugin install/);
  home.write(BOARD, whole);
  await page.clock.runFor(3000);
  await expect(checkbox(page, 'terminal toolset on Desktop')).toBeChecked();
});

test('says that the board crashed or hung, and saves through a new one', async ({ page, relay, backend, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  const dialog = await review(page);
  await expect(button(page, /^Save$/)).toBeEnabled();
  for (const [outage, words] of [
    ['crashed', 'stopped unexpectedly'],
    ['hung', 'is being restarted'],
  ] as const) {
    backend.intercept = async () => ({ outage });
    await page.clock.runFor(3000);
    await expect(dialog).toContainText(words);
  }

  backend.intercept = async (call, send) => {
    if (call !== 'save') return send();
    backend.intercept = undefined;
    await relay.killBoards();
    return { outage: 'crashed' };
  };
  await page.clock.runFor(3000);
  await button(page, /^Save$/).click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  expect(home.read()).toBe(CONFIG.replace('terminal, ', ''));
});

test('keeps the review through a hang and a failed poll', async ({ page, backend, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  const dialog = await review(page);
  await expect(button(page, /^Save$/)).toBeEnabled();

  const hang = new EventEmitter().setMaxListeners(0);
  backend.intercept = () => once(hang, 'answer');
  await page.clock.runFor(6000);
  await expect(dialog).toContainText('taking long to answer');
  await expect(button(page, /^Save$/)).toBeDisabled();
  backend.intercept = undefined;
  hang.emit('error', new Error('Timed out'));
  await expect(dialog).toContainText('does not answer');
  await page.clock.runFor(3000);
  await expect(button(page, /^Save$/)).toBeEnabled();
  await expect(dialog.getByRole('alert')).toHaveCount(0);

  home.write('config.yaml', `# A note\n${CONFIG}`);
  await page.clock.runFor(3000);
  await expect(dialog).toContainText('changed on disk');
});

test('tells the outcome of a save that fails, or loses its answer', async ({ page, pane, backend, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  const dialog = await review(page);
  backend.intercept = (request, send) => (request === 'save' ? Promise.reject(new Error('500: ')) : send());
  await button(page, /^Save$/).click();
  await expect(dialog.getByRole('alert')).toHaveText([/Nothing was saved/]);

  backend.intercept = async (request, send) => {
    const answer = await send();
    if (request !== 'save') return answer;
    Object.assign(backend, { failure: 'socket hang up', intercept: undefined });
    throw new Error(backend.failure);
  };
  await button(page, /^Save$/).click();
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(pane).toContainText('The outcome of your save is not known yet');
  backend.failure = undefined;
  await page.clock.runFor(3000);
  await expect(pane.getByText('Saved.', { exact: true })).toBeVisible();
  expect(home.read()).toBe(CONFIG.replace('terminal, ', ''));
});

test('tells the outcome of a save that was cut off by closing the app', async ({ page, pane, backend, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  for (const [isSent, outcome] of [
    [false, 'nothing was written'],
    [true, 'it went through'],
  ] as const) {
    const cutOff = new Promise<void>((resolve) => {
      backend.intercept = async (request, send) => {
        if (request !== 'save') return send();
        if (isSent) await send();
        resolve();
        return never;
      };
    });
    await review(page);
    await button(page, /^Save$/).click();
    await cutOff;
    await expect(button(page, 'Saving…')).toBeDisabled();
    await expect(button(page, 'Cancel')).toBeHidden();
    await loadPanel(page);
    await expect(pane).toContainText(outcome);
    expect(home.read() !== CONFIG).toBe(isSent);
  }
});

test('shares one draft with a second window', async ({ page, openWindow, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  const second = await openWindow();
  await expect(checkbox(second, TERMINAL)).not.toBeChecked();
  await checkbox(second, WEB).click();
  await expect(checkbox(page, WEB)).not.toBeChecked();

  await review(page);
  await save(page);
  await expect(button(second, 'Review and save')).toBeHidden();
  home.write('config.yaml', CONFIG);
  await loadPanel(second);
  await expect(checkbox(second, TERMINAL)).toBeChecked();
});

test('a fix that is clicked while the findings are being renewed is not lost', async ({
  page,
  pane,
  backend,
  home,
}) => {
  home.write('config.yaml', CONFIG.replace('file, web', 'files, wbe'));
  await loadPanel(page);
  await button(page, '2 findings').click();
  await expect(button(page, 'Change to web')).toBeVisible();

  const answers = new EventEmitter();
  const released = once(answers, 'release');
  backend.intercept = (request, send) => (request === 'findings' ? released.then(send) : send());
  await button(page, 'Change to web').click();
  await button(page, 'Change to file').click();
  answers.emit('release');
  await expect(pane).toContainText('No mistakes found');
});
