import { rmSync } from 'node:fs';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { press } from './support/keyboard';
import { shrinkWindow } from './support/native';
import { button, cutOff, explain, header, review, save, tab, whyPane } from './support/window';

const CONFIG = 'platform_toolsets:\n  telegram: [terminal, file, homeassistant]\nagent:\n  disabled_toolsets: [tts]\n';

// With a platform in use there are four columns, which keeps axe quick.
test.use({ files: { 'config.yaml': CONFIG, '.env': 'TELEGRAM_BOT_TOKEN=123456:example\n' } });

test('axe finds nothing on any screen, light or dark', async ({ app, page, home }) => {
  await expect(page.getByRole('treegrid')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('write_file');
  await checkbox(page, 'write_file on Telegram').uncheck();
  await expect(whyPane(page)).toContainText('unsaved');
  await expectAccessible(page);
  const names = [
    'Profile:',
    'HASS_TOKEN',
    'Toolboard plugin',
    'Gateway',
    'Legend',
    /^Hermes/,
    'Platforms:',
    'Theme and language',
    'Sort rows',
    'Actions for file',
  ];
  for (const trigger of [...names.map((name) => button(page, name)), header(page, 'Telegram').getByRole('button')]) {
    await trigger.click();
    await expect(trigger).toHaveAttribute('aria-expanded', 'true');
    await expectAccessible(page, page.locator(':popover-open'));
    await page.keyboard.press('Escape');
  }

  await expectAccessible(page, await review(page));
  await save(page);
  await expectAccessible(page);

  home.write('config.yaml', 'a: [');
  await expect(page.getByRole('heading', { name: 'cannot be read' })).toBeVisible();
  await expectAccessible(page);
  rmSync(home.configPath);
  await expect(button(page, 'Create one')).toBeVisible();
  await expectAccessible(page);

  await app.evaluate(({ ipcMain }) => ipcMain.removeHandler('board.look'));
  home.write('config.yaml', CONFIG);
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expectAccessible(page);
});

test('at 900 by 600 and 200%, each answer shows where it is asked for', async ({ app, page, home }) => {
  await expect(page.getByRole('treegrid')).toBeVisible();
  await shrinkWindow(app, 2);
  const cutOffParts = () =>
    cutOff(
      page.locator('.tb-window'),
      'header, footer, main, .tb-toolbar, [role=region], .tb-split-main, .tb-dialog-body',
    );
  const whole = { ratio: 1 };

  await test.step('the matrix has the room, and its pane is a drawer', async () => {
    await expect(page.getByRole('rowheader', { name: 'code_execution' })).toBeInViewport(whole);
    await checkbox(page, 'terminal toolset on Telegram').uncheck();
    await expect(whyPane(page)).toBeHidden();
    const why = await explain(page, 'file toolset on Telegram');
    await expect(why.getByRole('heading', { name: 'Why it is on' })).toBeInViewport(whole);
    await expect(checkbox(page, 'file toolset on Telegram')).toBeInViewport(whole);
    expect(await cutOffParts()).toEqual([]);
    await expectAccessible(page);

    await press(page, 'Escape');
    await expect(why).toBeHidden();
    await press(page, 'Tab', 'Enter', 'Tab');
    await expect(why).toBeFocused();
  });

  await test.step('the chips are one step away', async () => {
    await button(page, 'Status').click();
    await button(page, 'HASS_TOKEN').click();
    await expect(page.getByRole('heading', { name: 'Tools that need it' })).toBeInViewport(whole);
    await press(page, 'Escape', 'Escape');
    await expect(button(page, 'Status')).toBeFocused();
  });

  await test.step('a long listing can be scrolled by keys', async () => {
    await page.getByRole('searchbox').fill('/tools list');
    await expect(page.getByRole('group', { name: 'Off', exact: true })).toBeVisible();
    await expectAccessible(page, page.getByRole('banner'));
    await press(page, 'Escape');
  });

  await review(page);
  await save(page);
  expect(home.read()).toContain('telegram: [file, homeassistant]');
  await button(page, 'Dismiss').click();

  for (const name of ['Capabilities', 'MCP', 'Findings', 'History', 'Toolsets']) {
    await tab(page, name).click();
    await expect(page.getByRole('heading', { level: 2 })).toBeInViewport(whole);
    expect(await cutOffParts(), name).toEqual([]);
  }
  await page.getByRole('option', { name: /^safe / }).click();
  await expect(page.getByRole('heading', { name: 'safe' })).toBeInViewport(whole);
  await button(page, 'New custom toolset').click();
  await expect(page.getByText('Give it a name')).toBeInViewport(whole);
  expect(await cutOffParts()).toEqual([]);
});

test('at 900 by 600 in forced colours, each state has a drawing of its own', async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await shrinkWindow(app, 1);
  await checkbox(page, 'terminal toolset on Telegram').uncheck();
  await button(page, 'Why?').click();
  await expect(whyPane(page).getByRole('heading', { name: 'Why it is off' })).toBeInViewport();
  expect(await cutOff(page.locator('.tb-window'), 'header, footer, nav, main')).toEqual([]);
  expect(await page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);

  const drawings = await page.locator('.tb-box').evaluateAll((boxes) => {
    const drawing = ({ backgroundImage, backgroundSize, borderStyle }: CSSStyleDeclaration) =>
      `${backgroundImage} ${backgroundSize} ${borderStyle}`;
    const byState = new Map(boxes.map((box) => [box.className, box]));
    return [...byState.values()].map(
      (box) => `${drawing(getComputedStyle(box))} ${getComputedStyle(box, '::after').content}`,
    );
  });
  expect(drawings.length).toBeGreaterThanOrEqual(5);
  expect(new Set(drawings).size).toBe(drawings.length);
});
