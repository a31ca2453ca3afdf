import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test as base } from '../support/app';
import { withSteadyEvaluate } from '../support/main-process';
import { CHECKOUT, isolatedEnv, makeHome, removeScratch } from '../support/sandbox';
import { button } from '../support/window';
import type {} from './desktop';
import { hostScript } from './host-script.mjs';
import { startRelay, type Relay, type RestRequest } from './relay';

const FOLDER = join(CHECKOUT, 'e2e', 'panel');

export const loadPanel = (page: Page) =>
  page.evaluate(
    (source) => desktop.load(source),
    readFileSync(join(CHECKOUT, 'hermes-plugin/desktop/plugin.js'), 'utf8'),
  );

export async function pickTelegram(page: Page) {
  await button(page, 'Platform: Desktop').click();
  await page.getByRole('menuitemradio', { name: 'Telegram', exact: true }).click();
}

export async function turnTo(pane: Locator, name: string) {
  await pane.getByRole('button', { name: /^Page: / }).click();
  await pane.getByRole('menuitemradio', { name, exact: true }).click();
  await expect(pane.getByRole('button', { name: `Page: ${name}` })).toBeFocused();
}

/** What answers the host's `ctx.rest` and `host.request`. */
export interface Server {
  route(profile: string, ...request: RestRequest): Promise<unknown>;
  gateway(method: string, parameters?: object): Promise<unknown>;
}

/** For every method at once. */
const GATEWAY_ANSWER = {
  toolsets: [
    { name: 'file', enabled: true, tools: ['patch', 'read_file'] },
    { name: 'hermes-cli', enabled: true, tools: ['patch'] },
    { name: 'spotify', enabled: false, tools: ['spotify_search'] },
  ],
  plugins: [{ name: 'toolboard', status: 'not enabled' }],
  home: '/home/ana/.hermes',
};

const withoutHermes = (relay: Relay): Server => ({
  route: relay.route,
  gateway: async () => GATEWAY_ANSWER,
});

async function showHost(page: Page, script: string) {
  await page.goto(pathToFileURL(join(FOLDER, 'index.html')).href);
  await page.addScriptTag({ content: script });
}

/** The backend as the page meets it. */
interface Backend {
  /** The board's calls so far. The panel's first request counts as `place`. */
  readonly requests: string[];
  /** The error that every request gets while it is set. */
  failure?: string;
  /** Stands between the page and the server. A request is named by its call. */
  intercept?: (request: string, send: () => Promise<unknown>, argument?: unknown) => Promise<unknown>;
  server: Server;
  /** Starts the backend anew in this home, with these variables besides. */
  serve(home: string, variables?: NodeJS.ProcessEnv): Promise<unknown>;
}

export const test = base.extend<
  { backend: Backend; pane: Locator; openWindow: () => Promise<Page> },
  { relay: Relay; host: { app: ElectronApplication; page: Page; script: string; backend: Backend } }
>({
  relay: [
    async ({}, use) => {
      const relay = await startRelay();
      await use(relay);
      relay.stop();
    },
    { scope: 'worker' },
  ],

  host: [
    async ({ relay }, use) => {
      const scratch = mkdtempSync(join(tmpdir(), 'tb-'));
      const env = isolatedEnv(scratch, makeHome(scratch, {}));
      const launching = _electron.launch({
        args: [join(FOLDER, 'main.cjs'), `--user-data-dir=${join(scratch, 'data')}`],
        env,
        chromiumSandbox: process.getuid?.() !== 0,
      });
      const [app, script] = await Promise.all([launching.then(withSteadyEvaluate), hostScript()]);
      const page = await app.firstWindow();
      // Time flows as usual, until a test pauses it or skips ahead.
      await page.clock.install();
      const backend: Backend = {
        requests: [],
        server: withoutHermes(relay),
        serve: (home, variables) =>
          relay.restart({
            ...env,
            PATH: dirname(process.execPath),
            HERMES_HOME: home,
            HERMES_MANAGED_DIR: scratch,
            ...variables,
          }),
      };
      await app.context().exposeFunction('callRoute', async (profile: string, ...request: RestRequest) => {
        const { call = 'place', argument } = (request[1]?.body ?? {}) as { call?: string; argument?: unknown };
        backend.requests.push(call);
        if (backend.failure) throw new Error(backend.failure);
        const send = () => backend.server.route(profile, ...request);
        return backend.intercept?.(call, send, argument) ?? send();
      });
      await app
        .context()
        .exposeFunction('callGateway', (method: string, parameters?: object) =>
          backend.server.gateway(method, parameters),
        );
      await use({ app, page, script, backend });
      await app.close();
      await removeScratch(scratch);
    },
    { scope: 'worker' },
  ],

  backend: async ({ host: { backend }, home, relay }, use) => {
    await backend.serve(home.path);
    await use(
      Object.assign(backend, { requests: [], failure: undefined, intercept: undefined, server: withoutHermes(relay) }),
    );
    // The boards outlive the page, and would go on writing in the home while it is being removed.
    await relay.killBoards();
  },

  page: async ({ host: { page, script }, backend: _backend }, use) => {
    await showHost(page, script);
    await page.evaluate(() => localStorage.clear());
    await loadPanel(page);
    await use(page);
    await page.goto('about:blank');
  },

  openWindow: async ({ host: { app, page, script } }, use) => {
    await use(async () => {
      const opening = app.waitForEvent('window');
      await app.evaluate(({ BrowserWindow }) => new BrowserWindow({ width: 1400, height: 860 }).loadURL('about:blank'));
      const second = await opening;
      await showHost(second, script);
      await loadPanel(second);
      return second;
    });
    await Promise.all(app.windows().flatMap((each) => (each === page ? [] : each.close())));
  },

  pane: ({ page }, use) => use(page.getByRole('region', { name: 'Toolboard panel' })),
});
