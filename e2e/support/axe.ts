import type { Locator, Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './app';

/** Only these rules of axe depend on the theme. The others take most of its time, and need to run only once. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function violationsIn(part: Locator, runOnly?: string[]) {
  const page = part.page();
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return part.evaluate(async (element, rules) => {
    const options = { resultTypes: ['violations' as const], preload: false, selectors: false, runOnly: rules };
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(element, options);
    return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
  }, runOnly);
}

/**
 * Runs every rule of axe in the light theme, or those on colours in the dark one. An answer that arrives meanwhile can
 * change the page under axe, so a violation counts only if it stays.
 */
export const expectNoViolations = (part: Locator, theme: 'light' | 'dark') =>
  expect.poll(() => violationsIn(part, theme === 'dark' ? COLOUR_RULES : undefined), theme).toEqual([]);

/** In light and in dark. Naming a `part` saves time where the rest of the screen has been checked. */
export async function expectAccessible(page: Page, part = page.locator('html')) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectNoViolations(part, colorScheme);
  }
}
