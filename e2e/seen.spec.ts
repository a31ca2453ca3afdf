import { noteRequest } from '../electron/host/testing/requests';
import { expect, test } from './support/app';
import { checkbox } from './support/board';
import { explain, header, review, save } from './support/window';

test.use({ files: { 'config.yaml': 'memory: {provider: attic}\nplatform_toolsets:\n  telegram: [memory, todo]\n' } });

test('once asked to watch, the board follows a real request and says when it was', async ({ page, home }) => {
  await header(page, 'Telegram').getByRole('button').click();
  await page.getByRole('menuitem', { name: 'Watch real requests' }).click();
  await expect(page.getByRole('dialog')).toContainText('plugin');
  await save(page);

  const tools = [
    { name: 'memory', toolset: 'memory' },
    { name: 'attic_find', toolset: 'memory', source: 'attic' },
    { name: 'terminal', toolset: 'terminal' },
  ];
  noteRequest(home.path, { tools });
  await expect(header(page, 'Telegram').getByRole('img', { name: /Seen in a real request on Jan/ })).toBeVisible();
  await expect(await explain(page, 'todo toolset on Telegram')).toContainText('did not have it');
  await expect(checkbox(page, 'todo toolset on Telegram')).toBeChecked();
  await page.getByRole('searchbox').fill('terminal');
  await expect(await explain(page, 'terminal on Telegram')).toContainText('although its rules say that it is off');
  await checkbox(page, 'terminal on Telegram').uncheck();
  await page.getByRole('searchbox').fill('attic_find');
  await checkbox(page, 'attic_find on Telegram').uncheck();
  await review(page);
  await save(page);
  expect(home.read('config.yaml')).toMatch(/disabled_tools:[^]*attic_find/);
  await expect(checkbox(page, 'attic_find on Telegram')).not.toBeChecked();
});
