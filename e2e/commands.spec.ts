import { expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { button, explain } from './support/window';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('/tools completes, lists and switches for the focused platform', async ({ page }) => {
  const search = page.getByRole('searchbox');
  const popup = page.getByRole('group', { name: '/tools command' });
  await search.fill('/t');
  await expect(popup).toContainText('For CLI');

  await explain(page, 'file toolset on Telegram');
  await search.press('Tab');
  await expect(search).toHaveValue('/tools ');
  await expect(popup.getByRole('option')).toHaveCount(3);
  await search.press('ArrowUp');
  await expect(popup.getByRole('option', { selected: true })).toContainText('disable');
  await expectAccessible(page, page.getByRole('banner'));
  await search.press('Enter');
  await expect(search).toHaveValue('/tools disable ');

  await search.fill('/tools disable web termnal');
  await search.press('Enter');
  await expect(popup.getByRole('status')).toContainText('Did you mean terminal?');
  await search.fill('/tools disable web terminal');
  await search.press('Enter');
  await expect(checkbox(page, 'web toolset on Telegram')).not.toBeChecked();
  await expect(checkbox(page, 'terminal toolset on CLI')).toBeChecked();

  await search.fill('/tools list');
  await expect(popup.getByRole('group', { name: 'On', exact: true })).toHaveText(/^Onfile(?!.*web)/);
  await search.press('Escape');
  await button(page, 'Undo').click();
  await expect(checkbox(page, 'web toolset on Telegram')).toBeChecked();
  await expect(checkbox(page, 'terminal toolset on Telegram')).toBeChecked();
});
