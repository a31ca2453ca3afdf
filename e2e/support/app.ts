import { _electron, test as base, type ElectronApplication, type Page } from '@playwright/test';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadTestFonts } from './fonts';
import { withSteadyEvaluate } from './main-process';
import { CHECKOUT, isolatedEnv, makeHome, removeScratch, type Files, type Home } from './sandbox';

export { expect } from '@playwright/test';

interface LaunchOptions {
  readonly flags?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** An installed package to run in place of the checkout. */
  readonly packageRoot?: string;
  /** A packaged app to run in place of the checkout. */
  readonly executablePath?: string;
}

interface Fixtures {
  /** Option: what the home holds when the test starts. */
  files: Files;
  /** A temporary folder, removed after the test. */
  scratch: string;
  home: Home;
  /** Starts the real app on `home`. Launches in one test share their preferences. */
  launch: (options?: LaunchOptions) => Promise<{ app: ElectronApplication; page: Page }>;
  app: ElectronApplication;
  page: Page;
}

export const test = base.extend<Fixtures>({
  files: [{ 'config.yaml': '' }, { option: true }],

  scratch: async ({}, use) => {
    const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'tb-')));
    await use(scratch);
    await removeScratch(scratch);
  },

  home: ({ scratch, files }, use) => use(makeHome(join(scratch, 'hermes'), files)),

  launch: async ({ scratch, home }, use) => {
    const apps: ElectronApplication[] = [];
    await use(async ({ flags = [], env, packageRoot = CHECKOUT, executablePath } = {}) => {
      const app = await _electron.launch({
        executablePath,
        cwd: executablePath ? scratch : packageRoot,
        args: [...(executablePath ? [] : ['.']), `--user-data-dir=${join(scratch, 'data')}`, ...flags],
        env: { ...isolatedEnv(scratch, home), ...env },
        chromiumSandbox: process.getuid?.() !== 0,
        // Playwright would otherwise pin the page to light.
        colorScheme: null,
      });
      apps.push(withSteadyEvaluate(app));
      const page = await app.firstWindow();
      await page.waitForURL('toolboard://**');
      await loadTestFonts(page);
      return { app, page };
    });
    await Promise.all(apps.map((app) => app.close()));
  },

  app: async ({ launch }, use) => use((await launch()).app),

  page: async ({ app }, use) => use(await app.firstWindow()),
});
