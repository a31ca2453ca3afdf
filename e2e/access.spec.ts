import { rmSync } from 'node:fs';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox } from './support/board';
import { button, header, review, save, whyPane } from './support/window';

const CONFIG = 'platform_toolsets:\n  telegram: [terminal, file, homeassistant]\nagent:\n  disabled_toolsets: [tts]\n';

// With a platform in use there are four columns, which keeps axe quick.
test.use({ files: { 'config.yaml': CONFIG, '.env': 'TELEGRAM_BOT_TOKEN=x\n' } });

test('axe finds nothing on any screen, light or dark', async ({ page, home }) => {
  await expect(page.getByRole('treegrid')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('searchbox').fill('write_file');
  await checkbox(page, 'write_file on Telegram').uncheck();
  await expect(whyPane(page)).toContainText('unsaved');
  const triggers = ['Profile:', 'HASS_TOKEN', 'Platforms:'].map((name) => button(page, name));
  for (const trigger of [...triggers, header(page, 'Telegram').getByRole('button').first()]) {
    await trigger.click();
    await expect(trigger).toHaveAttribute('aria-expanded', 'true');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  }

  await expect(await review(page)).toBeVisible();
  await expectAccessible(page);
  await save(page);
  await expectAccessible(page);

  home.write('config.yaml', 'a: [');
  await expect(page.getByRole('heading', { name: 'cannot be read' })).toBeVisible();
  await expectAccessible(page);
  rmSync(home.configPath);
  await expect(button(page, 'Create one')).toBeVisible();
  await expectAccessible(page);
});

test('a small, zoomed window in forced colours still does the job', async ({ app, page, home }) => {
  await expect(page.getByRole('treegrid')).toBeVisible();
  await page.emulateMedia({ forcedColors: 'active' });
  for (const [zoom, toolset] of [
    [1, 'terminal'],
    [2, 'file'],
  ] as const) {
    await app.evaluate(({ BrowserWindow }, factor) => {
      const window = BrowserWindow.getAllWindows()[0]!;
      window.setContentSize(900, 600);
      window.webContents.setZoomFactor(factor);
    }, zoom);
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(900 / zoom);
    expect(await page.locator('.tb-window').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    await checkbox(page, `${toolset} toolset on Telegram`).uncheck();
    await review(page);
    await save(page);
  }
  expect(home.read()).toContain('telegram: [homeassistant]');

  const drawings = await page.locator('.tb-box').evaluateAll((boxes) => {
    const drawing = ({ backgroundImage, borderStyle }: CSSStyleDeclaration) => `${backgroundImage} ${borderStyle}`;
    const byState = new Map(boxes.map((box) => [box.className, box]));
    return [...byState.values()].map(
      (box) => `${drawing(getComputedStyle(box))} ${getComputedStyle(box, '::after').content}`,
    );
  });
  expect(drawings.length).toBeGreaterThanOrEqual(5);
  expect(new Set(drawings).size).toBe(drawings.length);
});
