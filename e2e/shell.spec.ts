import type { Page } from '@playwright/test';
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Destination } from '../shared/contract/shell';
import { expect, test } from './support/app';
import { checkbox, openPlace, TELEGRAM_CONFIG } from './support/board';
import { start } from './support/program';
import { CHECKOUT, isolatedEnv, makeHome, type Home } from './support/sandbox';

const WORK_CONFIG = 'platform_toolsets:\n  telegram: [web]\n';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG, 'profiles/work/config.yaml': WORK_CONFIG } });

const terminal = (page: Page) => checkbox(page, 'terminal toolset on Telegram');
const open = (page: Page, destination: Destination) =>
  page.evaluate((destination) => toolboard.shell.open({ destination }), destination);

/** For launches that end by themselves, which Playwright takes as a failure. */
function runApp(scratch: string, home: Home, ...flags: string[]) {
  const electron = createRequire(import.meta.url)('electron') as string;
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const args = [CHECKOUT, ...asRoot, `--user-data-dir=${join(scratch, 'data')}`, ...flags];
  return start(electron, args, { cwd: scratch, env: isolatedEnv(scratch, home), timeout: 30_000 }).ended;
}

test('a profile opens by flag or by choice, and is then watched', async ({ launch, home, scratch }) => {
  const { page } = await launch({ flags: ['--profile', 'work'] });
  await expect(terminal(page)).not.toBeChecked();
  expect(await open(page, { kind: 'profile', name: 'default' })).toEqual({ kind: 'done' });
  await expect(terminal(page)).toBeChecked();
  expect(await page.evaluate(() => toolboard.shell.places({}))).toEqual({
    profiles: ['default', 'work'],
    recent: [join(home.path, 'profiles', 'work', 'config.yaml')],
  });

  home.write('config.yaml', WORK_CONFIG);
  await expect(terminal(page)).not.toBeChecked();

  await test.step('a dropped file opens', async () => {
    const dropped = join(scratch, 'dropped.yaml');
    writeFileSync(dropped, TELEGRAM_CONFIG);
    const devtools = await page.context().newCDPSession(page);
    const drag = { x: 300, y: 300, data: { items: [], files: [dropped], dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', { type, ...drag });
    }
    await expect(terminal(page)).toBeChecked();
    expect(await openPlace(page)).toEqual({ configPath: dropped });
  });
});

test('a bad flag is named, and the exit code is 2', async ({ scratch, home }) => {
  for (const [flags, named] of [
    [['--config'], '--config needs a value'],
    [['--profile', 'play'], 'play'],
    [['--catalog', 'gone.json'], 'gone.json'],
  ] as const) {
    expect(await runApp(scratch, home, ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(named) });
  }
});

test('each config has one window, and others can be open beside it', async ({ launch, scratch, home }) => {
  const first = await launch();
  const second = await launch({ env: { HERMES_HOME: makeHome(join(scratch, 'b'), { 'config.yaml': '' }).path } });
  await expect(terminal(second.page)).toBeVisible();
  expect(await runApp(scratch, home)).toMatchObject({ code: 0, stderr: expect.stringContaining('already open') });

  const firstConfig = { kind: 'recent', path: home.configPath } as const;
  expect(await open(second.page, firstConfig)).toEqual({ kind: 'cancelled' });
  expect(await open(first.page, { kind: 'profile', name: 'work' })).toEqual({ kind: 'done' });
  expect(await open(second.page, firstConfig)).toEqual({ kind: 'done' });
  expect(await open(first.page, firstConfig)).toEqual({ kind: 'cancelled' });
});

test('the theme and the size outlive a restart, and damaged records do no harm', async ({ launch, scratch }) => {
  makeHome(join(scratch, 'data'), {
    'choices.json': '{"format":1,"val',
    'recent.json': '{"format":1,"value":7}',
    'window.json': '{"format":1,"value":{"width":-1}}',
  });
  const first = await launch();
  await expect(terminal(first.page)).toBeVisible();
  await first.page.evaluate(() => toolboard.shell.setPreferences({ theme: 'dark' }));
  await first.page.evaluate(() => toolboard.shell.setPreferences({ language: 'en' }));
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(910, 610));
  await expect.poll(() => first.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(910);
  await first.app.close();

  const { app, page } = await launch();
  expect(await page.evaluate(() => toolboard.shell.preferences({}))).toEqual({ theme: 'dark', language: 'en' });
  expect(await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches)).toBe(true);
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize())).toEqual([910, 610]);
});

test.describe('with no home', () => {
  test.use({ files: {} });

  test('the example is a scratch copy that goes with the app', async ({ app, page, home }) => {
    expect(await open(page, { kind: 'example' })).toEqual({ kind: 'done' });
    await expect(checkbox(page, 'web toolset on Discord')).toBeChecked();
    const place = await openPlace(page);
    expect(place.example).toBe(true);
    await app.close();
    expect([place.home!, home.path].filter(existsSync)).toEqual([]);
  });

  test('a config is created once, and never over one that is there', async ({ page, home }) => {
    expect(await open(page, { kind: 'create' })).toEqual({ kind: 'done' });
    expect(home.read()).toBe('');
    home.write('config.yaml', WORK_CONFIG);
    expect(await open(page, { kind: 'create' })).toEqual({ kind: 'done' });
    expect(home.read()).toBe(WORK_CONFIG);
  });
});
