import { join } from 'node:path';
import { pluginCopy } from '../electron/host/testing/plugin-copy';
import { expectFit } from './panel/fit';
import { loadPanel, pickTelegram, test } from './panel/fixtures';
import { expect } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { makeHome } from './support/sandbox';
import { button, review, save, whyPane } from './support/window';

const SECRET = 'planted-secret-0123456789';
const CONFIG = `${TELEGRAM_CONFIG}api_key: ${SECRET} # planted-comment\nmodel: planted-model\nplugins:\n  enabled: [toolboard]\n`;
const TERMINAL = 'terminal toolset on Telegram';

test.use({
  files: {
    'config.yaml': CONFIG,
    '.env': `XAI_API_KEY=${SECRET}\n`,
    ...pluginCopy(),
    'profiles/work/config.yaml': CONFIG,
  },
});

test('switches, explains, undoes, reviews and saves, and gets no secret', async ({ page, pane, backend, home }) => {
  const replies: unknown[] = [];
  backend.intercept = (_, send) => send().then((reply) => (replies.push(reply), reply));
  await loadPanel(page);
  await pickTelegram(page);
  await button(page, 'Status').click();
  await expect(button(page, 'xAI')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(pane).toContainText(/\d+ tools · about [\d.]+K tokens/);
  await checkbox(page, 'web toolset on Telegram').click();
  await button(page, 'Undo').click();
  await expect(checkbox(page, 'web toolset on Telegram')).toBeChecked();

  await checkbox(page, TERMINAL).click();
  for (const key of ['ArrowDown', 'Home', 'Enter', 'ArrowDown', 'End', 'Space', 'ArrowLeft', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(checkbox(page, 'patch on Telegram')).not.toBeChecked();
  await expect(whyPane(page)).toContainText(/patch on Telegram.*Why it is off.*config\.yaml, line 3/);
  await expectFit(pane);
  await page.keyboard.press('Escape');
  await expect(whyPane(page)).toBeHidden();
  await expect(button(page, 'Explain patch')).toBeFocused();

  await button(page, 'Review and save').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('api_key');
  expect(await page.content()).not.toContain(SECRET);
  await expectFit(page.getByRole('dialog'));
  await button(page, /^Save$/).press('Enter');
  await expect(button(page, 'Review and save')).toBeHidden();
  await expect(button(page, 'Explain patch')).toBeFocused();
  expect(backend.requests).toEqual(expect.arrayContaining(['place', 'look', 'explain', 'review', 'save']));
  expect(JSON.stringify(replies)).not.toContain('planted');
  expect(home.read()).toBe(
    `${CONFIG.replace('terminal, ', '')}  entries:\n    toolboard:\n      settings:\n        disabled_tools:\n          telegram: [patch]\n`,
  );
});

test('leaves the host’s language and keys alone, and shares its draft with the matrix', async ({ page, pane }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+z');

  await button(page, 'Open matrix').click();
  const matrix = page.getByRole('region', { name: 'Toolboard matrix' });
  const inMatrix = matrix.getByRole('checkbox', { name: TERMINAL, exact: true });
  await expect(inMatrix).not.toBeChecked();
  await expectFit(matrix);
  await inMatrix.press('ControlOrMeta+s');
  await expect(page.getByRole('dialog')).toContainText('Telegram');
  await page.keyboard.press('Escape');
  await inMatrix.press('ControlOrMeta+z');
  await expect(pane.getByRole('checkbox', { name: TERMINAL })).toBeChecked();

  await button(page, 'Hide the side panel').click();
  await expect(pane).toBeHidden();
  await page.evaluate(() => desktop.runCommand('Toolboard: Show the side panel'));
  await button(page, 'Language').click();
  await page.getByRole('menuitemradio', { name: 'Português' }).click();
  await expect(button(page, 'Abrir matriz')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
});

test('works a click out while the pointer rests on its box, and changes nothing before the click', async ({
  page,
  pane,
  backend,
}) => {
  const previews = [];
  backend.intercept = async (request, send, argument) => {
    if (request === 'preview') previews.push(argument);
    // A poll that found a change in the home would rightly ask for the preview again.
    return request === 'look' && argument.since !== undefined ? { answer: null } : send();
  };
  await loadPanel(page);
  await pickTelegram(page);
  const askedAhead = (on) => (argument) =>
    argument.isAhead && argument.draft.at(-1).target.name === 'terminal' && argument.draft.at(-1).on === on;

  await checkbox(page, TERMINAL).hover();
  await expect.poll(() => previews.some(askedAhead(false))).toBe(true);
  await expect(checkbox(page, TERMINAL)).toBeChecked();
  await expect(button(page, 'Review and save')).toBeHidden();

  await page.mouse.down();
  await page.mouse.up();
  await expect(pane).toContainText('Telegram loses 2 tools');
  await expect.poll(() => previews.some(askedAhead(true))).toBe(true);
  expect(
    previews.filter(({ isAhead, draft }) => !isAhead && draft.length > 0),
    'the click asks nothing',
  ).toEqual([]);
});

test('draws its boxes in forced colours, whatever the host’s theme', async ({ page }) => {
  const fill = () => checkbox(page, 'web toolset on Desktop').evaluate((box) => getComputedStyle(box).backgroundColor);
  await page.emulateMedia({ forcedColors: 'active' });
  const inLight = await fill();
  await page.evaluate(() => desktop.look('dark', 360));
  const inDark = await fill();
  await page.emulateMedia({ forcedColors: null });
  expect(inDark).toBe(inLight);
  expect(await fill()).not.toBe(inDark);
});

test('keeps a draft for its own profile, through unmounting and reloading', async ({ page, pane, home }) => {
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  await page.evaluate(() => [false, true].forEach(desktop.mountPane));
  await expect(checkbox(page, TERMINAL)).not.toBeChecked();

  await review(page);
  await page.evaluate(() => desktop.switchProfile('work'));
  await expect(checkbox(page, TERMINAL)).toBeChecked();
  await expect(page.getByRole('dialog')).toBeHidden();
  await checkbox(page, 'web toolset on Telegram').click();
  await review(page);
  await save(page);
  expect(home.read('profiles/work/config.yaml')).toBe(CONFIG.replace(', web', ''));
  expect(home.read()).toBe(CONFIG);

  await page.evaluate(() => desktop.switchProfile('default'));
  await loadPanel(page);
  await expect(pane).toContainText('Unsaved changes');
  await expect(checkbox(page, TERMINAL)).not.toBeChecked();
  await expect(checkbox(page, 'web toolset on Telegram')).toBeChecked();
});

test('saves nothing through a connection that changed without notice', async ({ page, backend, home, scratch }) => {
  const other = makeHome(join(scratch, 'other'), { 'config.yaml': CONFIG });
  await pickTelegram(page);
  await checkbox(page, TERMINAL).click();
  const saveButton = (await review(page)).getByRole('button', { name: 'Save' });
  await expect(saveButton).toBeEnabled();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await backend.serve(other.path);
  await saveButton.dispatchEvent('click');
  await page.clock.resume();
  await expect(checkbox(page, TERMINAL)).toBeChecked();
  expect([home.read(), other.read()]).toEqual([CONFIG, CONFIG]);
});

test('polls only while it is on screen, and then follows an outside edit', async ({ page, pane, backend, home }) => {
  await pickTelegram(page);
  await expect(checkbox(page, TERMINAL)).toBeChecked();
  await pane.evaluate((element) => (element.parentElement!.style.visibility = 'hidden'));
  await expect(async () => {
    const before = backend.requests.length;
    await page.clock.runFor(10_000);
    expect(backend.requests).toHaveLength(before);
  }).toPass();

  home.write('config.yaml', CONFIG.replace('terminal, ', ''));
  await page.locator('aside').evaluate((element) => element.removeAttribute('style'));
  await page.clock.runFor(3000);
  await expect(checkbox(page, TERMINAL)).not.toBeChecked();
});

test('keeps the board and the draft while the backend is away', async ({ page, pane, backend }) => {
  await checkbox(page, 'web toolset on Desktop').click();
  backend.failure = `500: ${SECRET}`;
  await page.clock.runFor(3000);
  await expect(pane).toContainText('answered with error 500');
  await expect(pane).not.toContainText(SECRET);
  await expect(checkbox(page, 'web toolset on Desktop')).not.toBeChecked();
  await expectFit(pane);
  backend.failure = undefined;
  await page.clock.runFor(4000);
  await expect(pane).not.toContainText('answered with error 500');
});

test('without its Python half it is read-only, and says why', async ({ page, pane, backend }) => {
  backend.failure = '404: {"detail":"Plugin not found"}';
  await loadPanel(page);
  await expect(pane).toContainText(
    /does not enable it, or the file is broken.*toolboard plugin install --profile default/,
  );
  await pane.getByText('file', { exact: true }).click();
  await expect(pane.getByText('read_file')).toBeVisible();
  await expect(pane.getByRole('checkbox')).toHaveCount(0);
  await expectFit(pane);

  backend.failure = undefined;
  await page.clock.runFor(4000);
  await expect(checkbox(page, 'terminal toolset on Desktop')).toBeChecked();
});
