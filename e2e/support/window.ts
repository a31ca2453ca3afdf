// The window's parts, found as assistive technology finds them.
import type { Locator, Page } from '@playwright/test';
import { expect } from './app';
import { checkbox } from './board';
import { loadTestFonts } from './fonts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
export const tab = (page: Page, name: string) => page.getByRole('navigation').getByRole('button', { name });
export const whyPane = (page: Page) => page.getByRole('region', { name: 'Explanation' });
export const footer = (page: Page) => page.getByRole('contentinfo');
export const header = (page: Page, platform: string) => page.getByRole('columnheader', { name: platform });

/** Clicks beside a box. */
export async function explain(page: Page, name: string) {
  const cell = page.getByRole('gridcell').filter({ has: checkbox(page, name) });
  await cell.click({ position: { x: 8, y: 15 } });
  await expect(whyPane(page).getByRole('heading', { level: 2 })).toHaveText(name.replace(' toolset', ''));
  return whyPane(page);
}

export async function review(page: Page) {
  await button(page, 'Review and save').click();
  return page.getByRole('dialog');
}

export async function save(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
}

/** The texts of those that are wider than their room, among `view` and its `parts`. */
export async function cutOff(view: Locator, parts: string) {
  await loadTestFonts(view.page());
  return view.evaluate(
    (element, selector) =>
      [element, ...element.querySelectorAll(selector)]
        .filter((each) => each.scrollWidth > each.clientWidth)
        .map((each) => `${each.className}: ${each.textContent.slice(0, 40)}`),
    parts,
  );
}
