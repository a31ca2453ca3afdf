// The numbers are those of the checklist in Electron's docs/tutorial/security.md. package.spec.ts has 19, the fuses.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { boardArguments } from '../shared/contract/board';
import { shellArguments } from '../shared/contract/shell';
import { expect, test } from './support/app';
import { TELEGRAM_CONFIG } from './support/board';
import { CHECKOUT } from './support/sandbox';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

test('the page is sandboxed and isolated, and has only the calls of the contract', async ({ app, page, home }) => {
  await expect(page.getByRole('treegrid')).toBeVisible();
  const preferences = await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((contents) => Reflect.get(contents, 'getLastWebPreferences').call(contents)),
  );
  expect(preferences).toMatchObject([
    {
      nodeIntegration: false, // 2
      nodeIntegrationInSubFrames: false,
      contextIsolation: true, // 3
      sandbox: true, // 4
      webSecurity: true, // 6
      allowRunningInsecureContent: false, // 8
      experimentalFeatures: false, // 9
      enableBlinkFeatures: '', // 10
      webviewTag: false, // 11 and 12
    },
  ]);
  expect(await app.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);

  const seen = await page.evaluate(() => ({
    origin: location.origin,
    node: ['require', 'process', 'Buffer', 'module'].filter((name) => name in window),
    backend: Object.keys(toolboard),
    board: Object.keys(toolboard.board),
    shell: Object.keys(toolboard.shell),
  }));
  expect(seen).toEqual({
    origin: 'toolboard://app', // 1 and 18
    node: [], // 20
    backend: ['board', 'shell', 'subscribe'],
    board: Object.keys(boardArguments),
    shell: Object.keys(shellArguments),
  });

  // 20: Electron's own event would give the page all of IPC.
  await test.step('a listener gets the event’s data and nothing else', async () => {
    const heard = await page.evaluateHandle(() => {
      const calls: unknown[][] = [];
      toolboard.subscribe((...given) => calls.push(given));
      return calls;
    });
    await expect(async () => {
      home.write('.env', '');
      expect((await heard.jsonValue())[0]).toEqual([{ kind: 'changed' }]);
    }).toPass();

    await test.step('every call refuses a malformed argument', async () => {
      const answers = await page.evaluate(() => {
        const calls = [...Object.values(toolboard.board), ...Object.values(toolboard.shell)];
        const malformed = [undefined, null, 'text', [], { unknownKey: 1 }, { draft: [{ kind: 'unknown' }] }];
        return Promise.all(calls.flatMap((call) => malformed.map((argument) => call(argument as never).catch(String))));
      });
      expect(answers.length).toBeGreaterThan(0);
      for (const answer of answers) expect(answer).toContain('malformed argument');

      const unlisted = { kind: 'recent', path: join(home.path, 'other.yaml') } as const;
      home.write('other.yaml', '');
      expect(await page.evaluate((destination) => toolboard.shell.open({ destination }), unlisted)).toMatchObject({
        kind: 'failed',
      });

      // 17
      await test.step('calls are refused from another window, and from another page in our window', async () => {
        const preload = join(CHECKOUT, 'out', 'preload', 'preload.cjs');
        const answers = await app.evaluate(async ({ BrowserWindow }, preload) => {
          const ours = BrowserWindow.getAllWindows()[0]!;
          const other = new BrowserWindow({
            show: false,
            webPreferences: { preload, additionalArguments: ['--toolboard-calls=board.load'] },
          });
          await other.loadURL(ours.webContents.getURL());
          await ours.loadURL('data:text/html,');
          const load = 'toolboard.board.load({}).catch(String)';
          return Promise.all([other, ours].map(({ webContents }) => webContents.executeJavaScript(load)));
        }, preload);
        expect(answers).toEqual([expect.stringContaining('unknown sender'), expect.stringContaining('unknown sender')]);
      });
    });
  });
});

test('the page runs no foreign code, loads nothing, goes nowhere and is granted nothing', async ({
  app,
  page,
  home,
}) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  await expect(page.getByRole('treegrid')).toBeVisible();

  const outcomes = await page.evaluate(
    async ({ address, config }) => {
      const violation = (tag: string, properties: object) =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective), {
            once: true,
          });
          document.body.append(Object.assign(document.createElement(tag), properties));
        });
      const fetched = (url: string) => fetch(url).then(Boolean, () => false);
      return {
        inlineScript: await violation('script', { textContent: 'document.title = "ran"' }),
        remoteScript: await violation('script', { src: address }),
        image: await violation('img', { src: address }),
        frame: await violation('iframe', { src: address }),
        fetched: [await fetched(address), await fetched(config)],
        opened: window.open(address),
        notifications: await Notification.requestPermission(),
        clipboard: (await navigator.permissions.query({ name: 'clipboard-read' as PermissionName })).state,
      };
    },
    { address, config: pathToFileURL(home.configPath).href },
  );
  expect(outcomes).toEqual({
    inlineScript: 'script-src-elem', // 7
    remoteScript: 'script-src-elem',
    image: 'img-src',
    frame: 'frame-src',
    fetched: [false, false],
    opened: null, // 14
    notifications: 'denied', // 5
    clipboard: 'denied',
  });

  const navigationPrevented = await app.evaluate(({ BrowserWindow }, address) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]!;
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`);
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, address);
  expect(navigationPrevented).toBe(true); // 13
  expect(app.windows().map((window) => window.url())).toEqual(['toolboard://app/index.html']);
  expect(connections).toBe(0);
  server.close();
});

// 15
test('the app hands no address to another program', () => {
  const folder = join(CHECKOUT, 'out', 'main');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('js'));
  const code = scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join();
  expect(code.match(/openExternal|shell\.openPath|showItemInFolder/gu)).toEqual(['showItemInFolder']);
});

// 16. Asked for `electron` without a number, npm picks an old release on Node 20.
test('releases are built on Electron 45 or later', () => {
  const read = (path: string) => readFileSync(join(CHECKOUT, path), 'utf8');
  expect(Number.parseInt(JSON.parse(read('node_modules/electron/package.json')).version)).toBeGreaterThanOrEqual(45);
  expect(read('electron-builder.yml')).not.toMatch(/electronVersion|electronDist/u);
});
