import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, review, save } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('a save is listed and restored, and an outside change is told and put back', async ({ page, home }) => {
  await checkbox(page, 'terminal toolset on Telegram').click();
  await review(page);
  await save(page);
  const saved = home.read();

  home.write('config.yaml', saved.replace('web]', 'web, code_execution]'));
  await expect(page.getByText('Something else has changed the tools on Telegram, and one tool came on.')).toBeVisible();
  await button(page, 'See what changed').click();
  await page.locator('summary', { hasText: /Gained code_execution\s*Run commands/ }).click();
  await expect(page.getByText('execute_code')).toBeVisible();
  await button(page, 'Show details').click();
  await expect(page.getByText('telegram: [terminal, file, web]')).toBeVisible();
  await expectAccessible(page);

  await test.step('a cancelled restore leaves no draft', async () => {
    await button(page, 'Restore to before this').click();
    await expect(page.getByRole('dialog')).toContainText('terminal');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByText('Unsaved changes', { exact: true })).toBeHidden();
  });

  await button(page, 'Revert that change').click();
  await save(page);
  expect(home.read()).toBe(saved);
  await expect(button(page, 'Revert that change')).toBeHidden();

  await button(page, 'Restore to before this').last().click();
  await save(page);
  expect(home.read()).toBe(TELEGRAM_CONFIG);

  home.write('config.yaml', '');
  await button(page, 'Keep that change').click();
  await expect(button(page, 'Keep that change')).toBeHidden();
});

test('Undo takes back that save and no more, through the review', async ({ page, home }) => {
  await checkbox(page, 'terminal toolset on Telegram').click();
  await review(page);
  await save(page);
  const undo = page.getByRole('status').getByRole('button', { name: 'Undo' });
  await expect(undo).toBeVisible();

  const since = '  discord: [web]\n';
  home.write('config.yaml', home.read() + since);
  await expect(button(page, 'Keep that change')).toBeVisible();
  await undo.click();
  await expect(page.getByRole('dialog')).toContainText('terminal');
  await page.keyboard.press('Escape');
  expect(home.read()).not.toContain('terminal');

  await undo.click();
  await save(page);
  expect(home.read()).toBe(TELEGRAM_CONFIG + since);
});
