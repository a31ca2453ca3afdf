import type { Page } from '@playwright/test';
import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { button, header, review, save, tab } from './support/window';

test.use({
  files: {
    'config.yaml': `platform_toolsets:
  telegram: [desk, todo]
  slack: [file, web]
custom_toolsets:
  desk: [web, vision]
mcp_servers:
  notes: { command: notes }
`,
    'cron/jobs.json': JSON.stringify({ jobs: [{ id: '1', name: 'digest', enabled_toolsets: ['desk'] }] }),
  },
});

const details = (page: Page) => page.getByRole('region', { name: 'The chosen toolset' });
const option = (page: Page, name: string) => page.getByRole('option', { name: new RegExp(`^${name} `) });

test('browses and compares toolsets by keyboard', async ({ page }) => {
  await tab(page, 'Toolsets').click();
  await expect(details(page)).toContainText(/In the list of\s*Telegram\s*Cron jobs\s*digest/);
  await expectAccessible(page);

  await page.getByRole('textbox', { name: 'Filter toolsets' }).fill('hermes-di');
  await page.keyboard.press('ArrowDown');
  await expect(details(page)).toContainText('Both have the same tools.');
  await page.keyboard.press('ArrowDown');
  await expect(details(page).getByRole('heading', { level: 2 })).toHaveText('hermes-discord');
  await expect(details(page)).toContainText(/Adds 2.*discord_admin/);

  await button(page, 'Compare…').press('Enter');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('First').selectOption({ label: 'debugging' });
  await dialog.getByLabel('Second').selectOption({ label: 'Slack' });
  await expect(dialog).toContainText(/Only in debugging2 tools.*In both6 tools/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Compare…')).toBeFocused();
});

test('search finds a custom toolset, whose page gives it to a platform', async ({ page, home }) => {
  await page.getByRole('searchbox').fill('des');
  await page.getByRole('button', { name: 'desk', exact: true }).click();
  await button(page, 'Give to a platform').click();
  await expect(page.getByRole('menuitem', { name: 'Telegram' })).toBeDisabled();
  await page.getByRole('menuitem', { name: 'Slack' }).click();
  await expect(details(page)).toContainText(/In the list of.*Slack/);
  await review(page);
  await save(page);
  expect(home.read()).toContain('slack: [file, web, desk]');
});

test('creates, renames and deletes custom toolsets', async ({ page, home }) => {
  await header(page, 'Slack').getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Save as a toolset…' }).click();
  const dialog = page.getByRole('dialog');
  await expect(button(page, 'Remove file')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(header(page, 'Slack').getByRole('button')).toBeFocused();

  await tab(page, 'Toolsets').click();
  await button(page, 'New custom toolset').click();
  await page.keyboard.type('web');
  await expect(dialog.getByRole('status')).toContainText('The name web is taken');
  await expect(button(page, 'Add to my changes')).toBeDisabled();
  await dialog.getByLabel('Name', { exact: true }).fill('lab');
  await dialog.getByLabel('Start from a platform').selectOption('slack');
  await expect(dialog).toContainText(/\d+ tools, about.*read_file.*web_search/);
  await dialog.getByLabel('Filter toolsets').fill('termnal');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('status')).toContainText('Did you mean terminal?');
  await expectAccessible(page);
  await button(page, 'Remove termnal').click();
  await button(page, 'Add to my changes').click();
  await expect(details(page).getByRole('heading', { level: 2 })).toHaveText('lab');

  await option(page, 'desk').click();
  await expect(details(page)).toContainText('digest');
  await button(page, 'Edit or rename…').click();
  await dialog.getByLabel('Name', { exact: true }).fill('study');
  await button(page, 'Add to my changes').click();
  await expect(await review(page)).toContainText('digest');
  await save(page);
  expect(home.read()).toContain('telegram: [study, todo]');
  expect(home.read()).toMatch(/lab:[^:]*file[^:]*mcp-notes[^:]*web/);

  await expect(details(page).getByRole('heading', { level: 2 })).toHaveText('study');
  await button(page, 'Delete').click();
  await expect(option(page, 'study')).toBeHidden();
  await expect(details(page)).toBeFocused();
  await expect(await review(page)).toContainText('telegram: [web, vision, todo]');
});
