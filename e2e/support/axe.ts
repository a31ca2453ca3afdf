import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect } from './app';

/** Runs every rule of axe on the screen as it is, and its contrast rule again in the dark. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const violations = await page.evaluate(
      async (runOnly) => {
        const results = await (window as unknown as { axe: typeof axe }).axe.run({
          resultTypes: ['violations'],
          preload: false,
          ...(runOnly && { runOnly }),
        });
        return results.violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map((node) => `${id}: ${node.html}`));
      },
      colorScheme === 'dark' ? ['color-contrast'] : undefined,
    );
    expect.soft(violations, colorScheme).toEqual([]);
  }
}
