import type { Page } from '@playwright/test';
import { parse } from 'yaml';
import { everything } from '../electron/host/servers/testing/servers';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { activate, press, reach } from './support/keyboard';
import { button, footer, header, tab, whyPane } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG, 'profiles/work/config.yaml': '' } });

const announced = (page: Page, text: string | RegExp) => page.getByRole('status').filter({ hasText: text });
const menuItem = (page: Page, name: string | RegExp) => page.getByRole('menuitem', { name });
const region = (page: Page, name: string) => page.getByRole('region', { name });

async function saveByKeys(page: Page) {
  await expect(button(page, /^Save$/)).toBeEnabled();
  await activate(button(page, /^Save$/));
  // An earlier save's notice may still be up.
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(announced(page, /^Saved\./)).toBeVisible();
}

test('a change is found, explained, made and saved by keyboard alone', async ({ page, home }) => {
  const terminal = checkbox(page, 'terminal toolset on Telegram');
  await expect(terminal).toBeChecked();

  await press(page, 'ControlOrMeta+f');
  await page.keyboard.type('terminal');
  await press(page, 'ArrowDown');
  const row = page.getByRole('row').filter({ has: terminal });
  await expect(row.getByRole('rowheader')).toBeFocused();
  await press(page, 'ArrowLeft');
  await expect(row).toHaveAttribute('aria-expanded', 'false');
  await press(page, 'ArrowRight');
  await expect(row).toHaveAttribute('aria-expanded', 'true');

  await reach(terminal, 'ArrowRight');
  await expect(whyPane(page)).toContainText('terminal on Telegram');
  await press(page, 'Space');
  await expect(footer(page).getByRole('status')).toContainText('Telegram loses 2 tools');
  await press(page, 'ControlOrMeta+z');
  await expect(terminal).toBeChecked();
  await press(page, 'ControlOrMeta+Shift+z');
  await expect(terminal).not.toBeChecked();

  await test.step('the grid is one tab stop, and menus and dialogs give the focus back', async () => {
    await press(page, 'Tab');
    await expect(whyPane(page)).toBeFocused();
    await press(page, 'Shift+Tab', 'ArrowUp', 'Enter');
    await expect(page.getByRole('menuitem', { name: 'Reset' })).toBeFocused();
    await press(page, 'ArrowDown');
    await expect(page.getByRole('menuitem').nth(1)).toBeFocused();
    await press(page, 'Escape');
    await expect(header(page, 'Telegram').getByRole('button')).toBeFocused();
    await press(page, 'ArrowDown', 'ControlOrMeta+s');
    await expect(page.getByRole('dialog')).toBeVisible();
    await press(page, 'Escape');
    await expect(terminal).toBeFocused();
  });

  await press(page, 'ControlOrMeta+s');
  await saveByKeys(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(parse(home.read()).platform_toolsets.telegram).toEqual(['file', 'web']);
  await expect(terminal).toBeFocused();
});

test('the matrix’s other jobs need no pointer, and the focus outlives each button', async ({ page, home }) => {
  const file = checkbox(page, 'file toolset on Telegram');
  const writeFile = checkbox(page, 'write_file on Telegram');
  await expect(file).toBeChecked();

  await test.step('a popover closes when Tab leaves it', async () => {
    await activate(button(page, 'Legend'));
    await expect(page.getByRole('dialog')).toBeFocused();
    await press(page, 'Tab');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, /^Hermes/)).toBeFocused();
  });

  await test.step('one tool, and what the pane offers with it', async () => {
    await press(page, 'ControlOrMeta+f');
    await page.keyboard.type('write_file');
    await press(page, 'Enter', 'ArrowDown');
    await activate(writeFile, 'ArrowRight');
    await expect(announced(page, /Telegram loses 1 tool.*1 change to save/)).toBeVisible();
    await activate(button(page, /^Turn .* off too/));
    await expect(announced(page, '2 changes to save')).toBeVisible();
    await expect(whyPane(page)).toBeFocused();
    await activate(button(page, 'Discard'));
    await expect(announced(page, 'Your changes were discarded.')).toBeVisible();
    await expect(writeFile).toBeFocused();
  });

  await test.step('Block everywhere, and a row’s menu', async () => {
    await activate(checkbox(page, 'Block write_file everywhere'), 'ArrowLeft');
    await expect(writeFile).toHaveAccessibleDescription('Blocked everywhere');
    await press(page, 'Space', 'ArrowUp', 'ArrowLeft', 'Enter');
    await activate(menuItem(page, 'Turn off'), 'ArrowDown');
    await expect(file).not.toBeChecked();
    await expect(button(page, 'Actions for file toolset')).toBeFocused();
    await press(page, 'ControlOrMeta+z');
  });

  await test.step('a column’s menu', async () => {
    const column = header(page, 'Telegram').getByRole('button');
    await press(page, 'Control+Home');
    await activate(column, 'ArrowRight');
    await activate(menuItem(page, 'Compare'), 'ArrowDown');
    await expect(page.getByRole('dialog')).toContainText('Only in Telegram');
    await press(page, 'Escape');
    await expect(column).toBeFocused();
    await press(page, 'Enter');
    await expect(menuItem(page, 'Reset')).toBeFocused();
    await page
      .getByRole('menu')
      .evaluate((menu: HTMLElement) => [false, true].forEach((open) => menu.togglePopover(open)));
    await expect(menuItem(page, 'Reset'), 'closed and opened in one task').toBeFocused();
    await activate(menuItem(page, /^safe/), 'ArrowDown');
    await expect(file).not.toBeChecked();
    await expect(column).toBeFocused();
  });

  await activate(button(page, 'Review and save'));
  await saveByKeys(page);
  expect(parse(home.read()).platform_toolsets.telegram).not.toContain('file');
  await expect(page.getByRole('treegrid').locator(':focus')).toBeVisible();
  await activate(button(page, 'Dismiss'));
  await expect(page.getByRole('treegrid').locator(':focus')).toBeVisible();
});

test('the other pages’ jobs need no pointer either', async ({ page, home }) => {
  await test.step('a custom toolset', async () => {
    await activate(tab(page, 'Toolsets'));
    await activate(button(page, 'New custom toolset'));
    await page.keyboard.type('lab');
    await reach(page.getByRole('dialog').getByLabel('Filter toolsets'));
    await page.keyboard.type('web, todo\n');
    await activate(button(page, 'Remove todo'));
    await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
    await activate(button(page, 'Add to my changes'));
    await expect(announced(page, 'Saving stores the toolset lab.')).toBeVisible();
    await press(page, 'ControlOrMeta+s');
    await saveByKeys(page);
    expect(parse(home.read()).custom_toolsets).toEqual({ lab: ['web'] });
  });

  await test.step('an outside change, and a restore', async () => {
    const regions = await page.getByRole('status').elementHandles();
    home.write('config.yaml', home.read().replace('terminal, ', ''));
    const banner = await announced(page, 'Something else has changed').elementHandle();
    expect(await banner!.evaluate((one, before) => before.includes(one), regions), 'its region was there').toBe(true);
    await activate(button(page, 'See what changed'), 'Shift+Tab');
    await expect(region(page, 'History')).toBeFocused();
    await activate(button(page, 'Restore to before this'));
    await saveByKeys(page);
    expect(parse(home.read()).platform_toolsets).toEqual(parse(TELEGRAM_CONFIG).platform_toolsets);
    await expect(region(page, 'History')).toContainText('Restored to before');
  });

  await test.step('a server’s tools', async () => {
    home.write('config.yaml', `${home.read()}mcp_servers:\n  demo: ${JSON.stringify(everything)}\n`);
    await activate(tab(page, 'MCP'), 'Shift+Tab');
    await activate(button(page, 'List tools of demo'));
    await activate(button(page, 'Run and list'));
    await expect(page.getByRole('dialog')).toBeHidden({ timeout: 30_000 });
    await expect(announced(page, 'demo')).toBeVisible();
    await expect(button(page, 'List tools of demo')).toBeFocused();
  });

  await test.step('a capability, and back to the matrix', async () => {
    await activate(tab(page, 'Capabilities'), 'Shift+Tab');
    await activate(page.locator('summary', { hasText: 'cua-driver' }));
    await activate(button(page, 'Show in the matrix'));
    await expect(page.getByRole('main').locator(':focus')).toBeVisible();
  });

  await test.step('another profile, which then breaks', async () => {
    await activate(button(page, 'Profile: default'), 'Shift+Tab');
    await activate(page.getByRole('menuitemradio', { name: 'work' }), 'ArrowDown');
    await expect(button(page, 'Profile: work')).toBeFocused();
    await reach(whyPane(page));
    home.write('profiles/work/config.yaml', 'a: [');
    await expect(region(page, 'cannot be read')).toBeFocused();
  });
});
