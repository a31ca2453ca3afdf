import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { button, tab } from './support/window';

test.use({ files: { 'config.yaml': 'agent:\n  disabled_toolsets: [tts]\n', 'profiles/work/config.yaml': '' } });

test('shows what a session gets in each role, and copies its command', async ({ app, page, home }) => {
  await tab(page, 'Toolsets').click();
  await page.getByRole('radio', { name: 'For one session' }).check();
  const section = (name: string) =>
    page.locator('section section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  await page.getByRole('textbox', { name: 'Filter toolsets' }).fill('*');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await expect(section('Command')).toContainText("hermes chat --toolsets '*' -p default");
  await expect(section('Stays out')).toContainText(/agent.disabled_toolsets.*text_to_speech/);
  await expect(section('Stays out')).toContainText(/has not opted into kanban.*HASS_TOKEN/);
  await expectAccessible(page);

  await button(page, 'Remove *').click();
  await page.getByRole('textbox', { name: 'Filter toolsets' }).fill('file, memory');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Kanban worker' }).check();
  await expect(section('Gets')).toContainText('17 tools');
  await page.getByRole('radio', { name: 'Delegated child' }).check();
  await expect(section('Stays out')).toContainText(/A delegated child never gets these\s*memory/);

  await page.getByRole('radio', { name: 'PowerShell' }).check();
  await button(page, 'Copy').click();
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe(`$env:HERMES_HOME = '${home.path}'; hermes chat --toolsets 'file,memory' -p default`);
});
