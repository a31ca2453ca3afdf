import { expect, test } from './support/app';
import { button } from './support/window';

const LOCKED =
  'plugins:\n  enabled: [toolboard]\n  entries: {toolboard: {settings: {allowed_tools: {telegram: [todo]}}}}\n';

test.use({ files: { 'config.yaml': '', 'profiles/clone/config.yaml': LOCKED } });

test('the plugin is installed in a cloned profile from another one', async ({ page, home }) => {
  const warning = page.getByText('The profile clone has limits, but not Toolboard’s plugin');
  await expect(warning).toBeVisible();
  await button(page, 'Install it there…').click();
  await expect(page.getByText('start-up hook')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(warning).toBeHidden();
  expect(home.read('profiles/clone/plugins/toolboard/plugin.yaml')).toContain('name: toolboard');
  expect(home.read('profiles/clone/hooks/toolboard/has-limits')).toBe('');
  expect(home.read()).toBe('');
});
