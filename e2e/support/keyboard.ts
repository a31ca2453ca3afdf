// A user with no pointer. Unlike `locator.press`, these never move the focus but by a key.
import { expect, type Locator, type Page } from '@playwright/test';

const MOST_PRESSES = 40;

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses a key until the goal has the focus. */
export async function reach(goal: Locator, key = 'Tab') {
  const isThere = () => goal.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < MOST_PRESSES && !(await isThere()); presses++) await press(goal.page(), key);
  await expect(goal).toBeFocused();
}

export async function activate(goal: Locator, key?: string) {
  await reach(goal, key);
  await press(goal.page(), 'Enter');
}
