import type { Locator } from '@playwright/test';
import { expect } from '../support/app';
import { expectNoViolations } from '../support/axe';
import { cutOff } from '../support/window';

const UNSCROLLED =
  '.tb-pane :is([role=treegrid], .tb-hosted-top, .tb-page, .tb-split-main, .tb-access-scroll), .tb-draft-bar, .tb-pane-why > div';

/** Runs axe on the view and checks that nothing is cut off sideways, in each of the host's looks. */
export async function expectFit(view: Locator) {
  const page = view.page();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [theme, width] of [
    ['light', 320],
    ['dark', 420],
  ] as const) {
    await page.evaluate((look) => desktop.look(...look), [theme, width] as const);
    await expectNoViolations(view, theme);
    await expect.poll(() => cutOff(view, UNSCROLLED), theme).toEqual([]);
    await expect.soft(view).toHaveCSS('color-scheme', theme);
  }
}
