import { parse } from 'yaml';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, footer, header, whyPane } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('a change is found, explained, made and saved by keyboard alone', async ({ page, home }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const pressUntilFocused = async (key: string, goal: ReturnType<typeof checkbox>) => {
    for (let tries = 0; tries < 20 && !(await goal.evaluate((it) => it === document.activeElement)); tries++) {
      await press(key);
    }
    await expect(goal).toBeFocused();
  };
  const terminal = checkbox(page, 'terminal toolset on Telegram');
  await expect(terminal).toBeChecked();

  await press('ControlOrMeta+f');
  await page.keyboard.type('terminal');
  await press('ArrowDown');
  const row = page.getByRole('row').filter({ has: terminal });
  await expect(row.getByRole('rowheader')).toBeFocused();
  await press('ArrowLeft');
  await expect(row).toHaveAttribute('aria-expanded', 'false');
  await press('ArrowRight');
  await expect(row).toHaveAttribute('aria-expanded', 'true');

  await pressUntilFocused('ArrowRight', terminal);
  await expect(whyPane(page)).toContainText('terminal on Telegram');
  await press('Space');
  await expect(footer(page).getByRole('status')).toContainText('Telegram loses 2 tools');
  await press('ControlOrMeta+z');
  await expect(terminal).toBeChecked();
  await press('ControlOrMeta+Shift+z');
  await expect(terminal).not.toBeChecked();

  await test.step('the grid is one tab stop, and menus and dialogs give the focus back', async () => {
    await press('Tab');
    await expect(whyPane(page)).toBeFocused();
    await press('Shift+Tab', 'ArrowUp', 'Enter');
    await expect(page.getByRole('menuitem', { name: 'Reset' })).toBeFocused();
    await press('ArrowDown');
    await expect(page.getByRole('menuitem').nth(1)).toBeFocused();
    await press('Escape');
    await expect(header(page, 'Telegram').getByRole('button')).toBeFocused();
    await press('ArrowDown', 'ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toBeVisible();
    await press('Escape');
    await expect(terminal).toBeFocused();
  });

  await press('ControlOrMeta+s');
  await pressUntilFocused('Tab', button(page, /^Save$/));
  await press('Enter');
  await expect(page.getByRole('status').filter({ hasText: /^Saved\./ })).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(parse(home.read()).platform_toolsets.telegram).toEqual(['file', 'web']);
  await expect(terminal).toBeFocused();
});
