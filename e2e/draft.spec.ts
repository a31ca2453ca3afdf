import { existsSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, footer, review, save } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('one tool goes off on Telegram, with the plugin that enforces it', async ({ page, home }) => {
  await page.getByRole('searchbox').fill('write_file');
  await page.getByRole('checkbox', { name: 'write_file on Telegram' }).uncheck();
  await expect(checkbox(page, 'file toolset on Telegram')).toHaveAttribute('aria-checked', 'mixed');
  await expect(checkbox(page, 'write_file on CLI')).toBeChecked();
  await expect(footer(page)).toContainText(/Telegram loses 1 tool and about .* No other platform changes\./);

  const dialog = await review(page);
  await expect(dialog).toContainText(/Telegram.*Loses write_file/);
  await expect(dialog).toContainText('disabled_tools:');
  await expect(dialog.getByRole('checkbox', { name: 'plugin' })).toBeChecked();
  expect(home.read()).toBe(TELEGRAM_CONFIG);

  await save(page);
  expect(home.read()).toContain(TELEGRAM_CONFIG);
  expect(parse(home.read()).plugins).toMatchObject({
    enabled: ['toolboard'],
    entries: { toolboard: { settings: { disabled_tools: { telegram: ['write_file'] } } } },
  });
  const manifest = join(home.path, 'plugins', 'toolboard', 'plugin.yaml');
  expect(existsSync(manifest)).toBe(true);
  await expect(footer(page)).toContainText('No unsaved changes');
  await expect(checkbox(page, 'write_file on Telegram')).not.toBeChecked();

  await test.step('a deleted plugin is drift, and putting that back offers to install it', async () => {
    rmSync(dirname(manifest), { recursive: true });
    const banner = page.getByText('Something else has changed the tools on Telegram, and one tool came on.');
    await expect(banner).toBeVisible();
    await button(page, 'Revert that change').click();
    await expect(page.getByRole('dialog').getByRole('checkbox')).toBeChecked();
    await save(page);
    await expect(banner).toBeHidden();
    expect(existsSync(manifest)).toBe(true);
  });

  await test.step('a copy from Hermes’ installer is offered the side panel', async () => {
    const panel = join(dirname(manifest), 'desktop', 'plugin.js');
    rmSync(dirname(panel), { recursive: true });
    await button(page, 'Toolboard plugin installed').click();
    await button(page, 'Add the side panel').click();
    await expect(page.getByRole('dialog')).toContainText('Saving adds the side panel');
    await save(page);
    expect(existsSync(panel)).toBe(true);
  });

  await test.step('removing the plugin first shows what comes back', async () => {
    await button(page, 'Toolboard plugin installed').click();
    await button(page, 'Remove').click();
    await expect(page.getByRole('dialog')).toContainText(/Telegram.*Gains write_file/);
    await save(page);
    expect(existsSync(manifest)).toBe(false);
  });

  await test.step('when the plugin is declined, the cell says that it is not enforced', async () => {
    await page.getByRole('searchbox').fill('patch');
    await checkbox(page, 'patch on Telegram').uncheck();
    await (await review(page)).getByRole('checkbox', { name: 'plugin' }).uncheck();
    await save(page);
    expect(existsSync(join(home.path, 'plugins', 'toolboard'))).toBe(false);
    await expect(checkbox(page, 'patch on Telegram')).toHaveAccessibleDescription(/^Off, but not enforced/);
  });
});

test('a draft is undone, redone and discarded, and outlives outside edits', async ({ page, home }) => {
  const terminal = checkbox(page, 'terminal toolset on Telegram');
  const web = checkbox(page, 'web toolset on Telegram');

  await test.step('clicks faster than the board answers', async () => {
    await terminal.click({ clickCount: 4 });
    await expect(footer(page)).toContainText('No unsaved changes');
    await expect(terminal).toBeChecked();
  });

  await test.step('a box that is pressed and let go elsewhere stays as it was', async () => {
    const [pressed, clicked] = [
      checkbox(page, 'terminal toolset on Telegram'),
      checkbox(page, 'file toolset on Telegram'),
    ];
    await pressed.hover();
    await page.mouse.down();
    await page.getByRole('heading', { name: 'Toolboard' }).hover();
    await page.mouse.up();
    await clicked.uncheck();
    await expect(footer(page)).toContainText('Telegram loses 4 tools');
    await expect(pressed).toBeChecked();
    await button(page, 'Discard').click();
  });

  await terminal.uncheck();
  await web.uncheck();
  await button(page, 'Undo').click();
  await expect(web).toBeChecked();
  await button(page, 'Redo').click();
  await expect(web).not.toBeChecked();
  await button(page, 'Discard').click();
  await expect(terminal).toBeChecked();
  await button(page, 'Undo').click();
  await expect(terminal).not.toBeChecked();

  home.write('config.yaml', TELEGRAM_CONFIG.replace('file,', 'file, memory,'));
  await expect(checkbox(page, 'memory toolset on Telegram')).toBeChecked();
  await expect(terminal).not.toBeChecked();

  const dialog = await review(page);
  await expect(dialog).toContainText('telegram: [file, memory]');
  home.write('config.yaml', TELEGRAM_CONFIG.replace('file,', 'file, todo,'));
  await expect(dialog.getByRole('alert')).toContainText('config.yaml changed on disk');
  await expect(dialog).toContainText('telegram: [file, todo]');
  await save(page);
  expect(home.read()).toBe('# Mine\nplatform_toolsets:\n  telegram: [file, todo]\n');

  await test.step('a change that no longer fits is named, and can be dropped', async () => {
    const saved = home.read();
    home.write('config.yaml', `${saved}mcp_servers:\n  notes:\n    command: notes\n`);
    await checkbox(page, 'mcp-notes toolset on Telegram').uncheck();
    await checkbox(page, 'todo toolset on Telegram').uncheck();
    await expect(footer(page)).toContainText('Telegram loses 2 tools');
    home.write('config.yaml', saved);
    await expect(footer(page)).toContainText('1 change no longer fits the file.');
    await review(page);
    await expect(dialog.getByRole('button', { name: 'Save' })).toBeDisabled();
    await button(page, 'Drop this change').click();
    await save(page);
    expect(parse(home.read()).platform_toolsets.telegram).toEqual(['file']);
  });
});
