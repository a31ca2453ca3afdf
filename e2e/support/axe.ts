import type { Locator, Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './app';

/** What every rule of axe finds in a part of the page, as it looks now. */
export async function violationsIn(part: Locator) {
  const page = part.page();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return part.evaluate(async (element) => {
    const options = { resultTypes: ['violations' as const], preload: false, selectors: false };
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(element, options);
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
  });
}

/** In light and in dark. Naming a `part` saves time where the rest of the screen has been checked. */
export async function expectAccessible(page: Page, part = page.locator('html')) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    expect.soft(await violationsIn(part), colorScheme).toEqual([]);
  }
}
