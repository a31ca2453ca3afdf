import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { activate } from './support/keyboard';
import { button, review, save, tab } from './support/window';

const CONFIG = `# Mine
disabled_toolsets: [tts, cronjob]
platform_toolsets:
  telegram: '["todo", "memory"]'
  slack: [terminal, files]
`;

test.use({ files: { 'config.yaml': CONFIG } });

test('findings are fixed by keyboard, undone as a whole, and saved', async ({ page, home }) => {
  const findingsTab = tab(page, 'Findings');
  const finding = (text: string) => page.getByRole('article').filter({ hasText: text });
  await expect(findingsTab).toHaveText('Findings · 3');
  await activate(findingsTab);
  await expect(finding('not-a-list')).toContainText('config.yaml, line 4');
  await expectAccessible(page);

  await test.step('the second click of a double click takes no fix', async () => {
    await button(page, 'Write it as a list').dispatchEvent('click', { detail: 2 });
  });
  await activate(button(page, 'Make it take effect'));
  await expect(finding('dead-key')).toBeHidden();
  await expect(findingsTab).toHaveText('Findings · 2');
  await expect(finding('not-a-list')).toContainText('line 4');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Write it as a list')).toBeFocused();

  await activate(button(page, 'Undo'));
  await expect(finding('dead-key')).toBeVisible();
  await expect(button(page, 'Undo')).toBeHidden();
  await expect(page.getByRole('main').locator(':focus')).toBeVisible();

  for (const fix of ['Make it take effect', 'Write it as a list', 'Change to file']) {
    await button(page, fix).press('Enter');
    await expect(button(page, fix)).toBeHidden();
  }
  await expect(findingsTab).toHaveText('Findings');
  await expect(page.getByText('No mistakes found')).toBeVisible();
  expect(home.read()).toBe(CONFIG);

  await review(page);
  await save(page);
  expect(home.read()).toContain('  telegram: [todo, memory]\n  slack: [terminal, file]\n');
  expect(home.read()).not.toMatch(/^disabled_toolsets/mu);
  await expect(finding('shell-exposed')).toContainText('Slack');
  await expectAccessible(page);
});
