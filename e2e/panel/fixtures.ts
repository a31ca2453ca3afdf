import { _electron, type Locator, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { startRouter, type Router } from '../../renderer/panel/testing/router';
import { test as base } from '../support/app';
import { CHECKOUT, isolatedEnv, makeHome } from '../support/sandbox';
import type {} from './desktop';

const FOLDER = join(CHECKOUT, 'e2e', 'panel');

export const loadPanel = (page: Page) =>
  page.evaluate(
    (source) => desktop.load(source),
    readFileSync(join(CHECKOUT, 'hermes-plugin/desktop/plugin.js'), 'utf8'),
  );

/** The backend as the page meets it. */
interface Backend {
  /** The routes asked for so far. */
  readonly requests: string[];
  /** The error that every request gets while it is set. */
  failure?: string;
  /** Makes this home the backend's own. */
  serve(home: string): Promise<unknown>;
}

async function hostScript() {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, minify: false, lib: { entry: join(FOLDER, 'desktop.ts'), formats: ['iife'], name: 'host' } },
  });
  return [result].flat().flatMap((each) => ('output' in each ? each.output[0].code : []))[0]!;
}

export const test = base.extend<
  { backend: Backend; pane: Locator },
  { router: Router; host: { page: Page; script: string; backend: Backend } }
>({
  router: [
    async ({}, use) => {
      const router = await startRouter();
      await use(router);
      router.stop();
    },
    { scope: 'worker' },
  ],

  host: [
    async ({ router }, use) => {
      const scratch = mkdtempSync(join(tmpdir(), 'tb-'));
      const env = isolatedEnv(scratch, makeHome(scratch, {}));
      const launching = _electron.launch({
        args: [join(FOLDER, 'main.cjs'), `--user-data-dir=${join(scratch, 'data')}`],
        env,
        chromiumSandbox: process.getuid?.() !== 0,
      });
      const [app, script] = await Promise.all([launching, hostScript()]);
      const page = await app.firstWindow();
      // Time flows as usual, until a test pauses it or skips ahead.
      await page.clock.install();
      const backend: Backend = {
        requests: [],
        serve: (home) => router.setEnvironment({ ...env, HERMES_HOME: home, HERMES_MANAGED_DIR: scratch }),
      };
      await page.exposeFunction('callRouter', async (profile: string, path: string, options?: object) => {
        backend.requests.push(path);
        if (backend.failure) throw new Error(backend.failure);
        return router.restFor(profile)(path, options);
      });
      await use({ page, script, backend });
      await app.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker' },
  ],

  backend: async ({ host: { backend }, home }, use) => {
    await backend.serve(home.path);
    await use(Object.assign(backend, { requests: [], failure: undefined }));
  },

  page: async ({ host: { page, script }, backend: _backend }, use) => {
    await page.goto(pathToFileURL(join(FOLDER, 'index.html')).href);
    await page.addScriptTag({ content: script });
    await loadPanel(page);
    await use(page);
    await page.goto('about:blank');
  },

  pane: ({ page }, use) => use(page.getByRole('region', { name: 'Toolboard panel' })),
});
