import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { checkbox, openPlace, TELEGRAM_CONFIG } from './support/board';
import { answerDialogs, chooseFile, clickMenu, closeWindow } from './support/native';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG, 'other.yaml': TELEGRAM_CONFIG } });

const TERMINAL = 'terminal toolset on Telegram';
const QUESTION = 'Discard your unsaved change?';

const keptDraft = (page: Page) => page.evaluate(() => toolboard.shell.keptDraft({}));

async function startDraft(page: Page) {
  await checkbox(page, TERMINAL).click();
  await expect.poll(() => keptDraft(page)).toHaveLength(1);
}

test('closing or quitting with a draft asks first', async ({ app, page, home, launch }) => {
  await startDraft(page);
  const asked = await answerDialogs(app, 'Keep editing');
  await closeWindow(app);
  await expect.poll(asked).toEqual([QUESTION]);
  await clickMenu(app, 'quit');
  await expect.poll(asked).toEqual([QUESTION, QUESTION]);
  await expect(checkbox(page, TERMINAL)).not.toBeChecked();

  await answerDialogs(app, 'Discard');
  await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
  expect(home.read()).toBe(TELEGRAM_CONFIG);
  await expect(checkbox((await launch()).page, TERMINAL)).toBeChecked();
});

test('the menu undoes and redoes, a draft does not follow to another config, and without one closing does not ask', async ({
  app,
  page,
  home,
}) => {
  await startDraft(page);
  for (const [command, checked] of [
    ['undo', true],
    ['redo', false],
    ['undo', true],
  ] as const) {
    await clickMenu(app, command);
    await expect(checkbox(page, TERMINAL)).toBeChecked({ checked });
  }
  await expect.poll(() => keptDraft(page)).toEqual([]);

  await test.step('opening another config asks first', async () => {
    const other = join(home.path, 'other.yaml');
    await startDraft(page);
    await chooseFile(app, other);
    const asked = await answerDialogs(app, 'Keep editing');
    await clickMenu(app, 'open');
    await expect.poll(asked).toEqual([QUESTION]);
    expect(await openPlace(page)).toMatchObject({ configPath: home.configPath });
    expect(await keptDraft(page)).toHaveLength(1);

    await answerDialogs(app, 'Discard');
    await clickMenu(app, 'open');
    await expect(checkbox(page, TERMINAL)).toBeChecked();
    expect(await openPlace(page)).toMatchObject({ configPath: other });
    expect(await keptDraft(page)).toEqual([]);
  });

  await answerDialogs(app, 'Keep editing');
  await Promise.all([app.waitForEvent('close'), closeWindow(app)]);
});

test('a quit from outside the window asks nothing, and the draft is back at the next start', async ({
  app,
  page,
  launch,
}) => {
  test.skip(process.platform === 'win32', 'Windows has no signals');
  await startDraft(page);
  await answerDialogs(app, 'Keep editing');
  const child = app.process();
  child.kill('SIGTERM');
  await expect.poll(() => child.exitCode).toBe(0);

  const second = await launch();
  await expect(checkbox(second.page, TERMINAL)).not.toBeChecked();
  // This is what the Dock's Quit comes to.
  await Promise.all([second.app.waitForEvent('close'), second.app.evaluate((electron) => electron.app.quit())]);
  await expect(checkbox((await launch()).page, TERMINAL)).not.toBeChecked();
});

test('after a crash of the renderer the draft is still there', async ({ app, page }) => {
  await startDraft(page);
  await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()));
  });
  // Playwright's page does not come back from a crash.
  const ticked = () =>
    app.evaluate(
      ({ BrowserWindow }, script) => BrowserWindow.getAllWindows()[0]!.webContents.executeJavaScript(script),
      `document.querySelector('[aria-label="${TERMINAL}"]')?.getAttribute('aria-checked')`,
    );
  await expect.poll(ticked).toBe('false');
});
