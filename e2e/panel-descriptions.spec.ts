import { test } from './panel/fixtures';
import { expect } from './support/app';
import { button, whyPane } from './support/window';

const tools = [{ name: 'query', description: 'Runs SQL as admin:planted' }];
test.use({
  files: {
    'config.yaml': 'mcp_servers:\n  db: {command: serve}\n',
    'cache/mcp_schema_cache.json': JSON.stringify({ db: { tools } }),
  },
});

test('the panel fetches a server’s description only when it is opened', async ({ page, pane, backend }) => {
  await pane.getByRole('searchbox').fill('query');
  await pane.getByText('query', { exact: true }).click();
  await expect(button(page, 'Show description')).toBeVisible();
  expect(backend.requests).not.toContain('openDescriptions');
  expect(await page.content()).not.toContain('planted');
  await button(page, 'Show description').click();
  await expect(whyPane(page)).toContainText('Runs SQL as admin:planted');
});
