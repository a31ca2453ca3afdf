import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { look, SECRET, type Setup } from '../../electron/host/surroundings/testing/look';
import { SETUPS } from '../../electron/host/surroundings/testing/setups';
import { describeHost } from '../../electron/host/testing/conformance';
import { tempFolder } from '../../electron/host/testing/folders';
import { mustRead, openHost, save } from '../../electron/host/testing/hosts';
import { plainServer, proxyTo, secureServer } from '../../electron/host/testing/network';
import { pluginCopy } from '../../electron/host/testing/plugin-copy';
import { createBoard } from '../../shared/board';
import { surroundingsQuery } from '../../shared/capabilities/query';
import { MAX_MCP_TOOLS } from '../../shared/config/limits';
import type { Draft } from '../../shared/contract/intents';
import type { Host } from '../../shared/host/host';
import type { Surroundings } from '../../shared/host/surroundings';
import { plainText } from '../../shared/messages/plain';
import { createRestHost, type Rest, type Site } from './rest-host';
import { PYTHON, startRouter, type Router } from './testing/router';

describe.skipIf(!PYTHON)('with TOOLBOARD_PYTHON', () => {
  let router: Router;
  beforeAll(async () => void (router = await startRouter()));
  afterAll(() => router.stop());

  async function open(home: string, env: NodeJS.ProcessEnv = {}) {
    await router.setEnvironment({ HERMES_MANAGED_DIR: join(home, 'nowhere'), ...env, HERMES_HOME: home });
    return createRestHost(router.restFor(), await router.restFor()<Site>('/place'));
  }

  async function both(setup: Setup) {
    const local = await look(setup);
    return { local, remote: await open(local.home, local.env) };
  }

  describeHost('REST Host', open);

  /** A stamp is each Host's own, and the router knows of packages only inside Hermes. */
  const comparable = ({ endpoints, packages: _packages, ...rest }: Surroundings) => ({
    ...rest,
    origins: Object.entries(endpoints).map(([id, { origin }]) => [id, origin]),
  });

  test.for(Object.entries(SETUPS))('both Hosts see the same surroundings: %s', async ([, setup]) => {
    const { local, remote } = await both(setup);
    const surroundings = await remote.readSurroundings(surroundingsQuery(local.data));
    expect(comparable(surroundings)).toEqual(comparable(local.surroundings));
    expect(JSON.stringify(surroundings)).not.toContain(SECRET);
  });

  test('both Hosts read the same facts from a home', async () => {
    const tools = [
      { name: 'a', description: '\n  Two\u202e\t words \ud800\nand more', inputSchema: { é: [1, null] } },
      { name: 'b', description: 'long '.repeat(50) },
      { name: 'c'.repeat(300) },
    ];
    const cache = { notes: { tools }, huge: { tools: Array.from({ length: MAX_MCP_TOOLS }) } };
    const gateway = { pid: process.pid, served_profiles: ['work'], platforms: { slack: {}, 'work:discord': {} } };
    const files = {
      '.hermes/profiles/work/cache/mcp_schema_cache.json': JSON.stringify(cache),
      '.hermes/gateway_state.json': JSON.stringify(gateway),
      'managed/config.yaml': 'toolsets: [web]\n',
    };
    const { local, remote } = await both({ files, profile: 'work' });
    const { installation: _installation, ...facts } = await local.host.readHome();
    expect(facts).toMatchObject({ mcpPastLimit: ['huge'], gateway: { platforms: ['discord'] } });
    expect(await remote.readHome()).toEqual(facts);
  });

  const reply =
    (status: number, body: object = {}): RequestListener =>
    (_, response) =>
      response.writeHead(status, { location: '/elsewhere' }).end(JSON.stringify(body));

  test.for<[string, string, RequestListener]>([
    ['answers', 'BROWSER_CDP_URL=ws://@/devtools/browser/a', reply(200, { Browser: 'Chrome/140.0.1' })],
    ['answers', 'BROWSER_CDP_URL=http://user:word@@/proxy/', reply(200, { Browser: SECRET })],
    ['inconclusive', 'BROWSER_CDP_URL=WS://@/chromium?token=a', reply(404)],
    ['unexpected', 'BROWSER_CDP_URL=http://@', reply(200)],
    ['timed-out', 'BROWSER_CDP_URL=http://@', (_, response) => response.write('{')],
    ['untrusted', 'BROWSER_CDP_URL=https://@', reply(200)],
    ['unreachable', 'BROWSER_CDP_URL=http://@', (request) => request.destroy()],
    ['answers', 'HASS_TOKEN HASS_URL=http://@/home/', reply(200, { message: 'API running.' })],
    ['rejected', 'HASS_TOKEN HASS_URL=http://@', reply(401)],
    ['redirected', 'HASS_TOKEN HASS_URL=http://@', reply(307)],
  ])('both Hosts send the same probe and find %s at %s', async ([kind, set, listener]) => {
    const requests: unknown[] = [];
    const server = createServer(listener).on('request', ({ url, headers }) =>
      requests.push([url, headers.authorization]),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    const authority = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const { local, remote } = await both({ set: set.replace(/@(?!@)/, authority) });
    const endpoint = set.startsWith('HASS') ? 'homeassistant' : 'cdp';
    const origin = local.surroundings.endpoints[endpoint]!.origin!;
    const probe = { endpoint, origin, timeoutMs: kind === 'timed-out' ? 100 : 10_000 } as const;

    expect(await remote.probe({ ...probe, origin: `${origin}0` })).toEqual({ kind: 'moved' });
    expect(requests).toEqual([]);
    const result = await remote.probe(probe);
    expect(result.kind).toBe(kind);
    expect(await local.host.probe(probe)).toEqual(result);
    if (kind !== 'timed-out') expect(requests[0]).toEqual(requests[1]);
  });

  test.for([
    ['untrusted', 'HASS_TOKEN HASS_URL=SECURE', undefined],
    ['answers', 'HASS_TOKEN HASS_URL=SECURE SSL_CERT_FILE=PEM HTTPS_PROXY=VIA', undefined],
    ['answers', 'BROWSER_CDP_URL=SECURE REQUESTS_CA_BUNDLE=PEM HTTPS_PROXY=VIA', 'CONNECT'],
    ['answers', 'BROWSER_CDP_URL=PLAIN HTTP_PROXY=VIA', 'GET'],
    ['answers', 'BROWSER_CDP_URL=PLAIN HTTP_PROXY=VIA NO_PROXY=127.0.0.1', undefined],
  ])('both Hosts find %s with %s, asking a proxy for %s', async ([kind, lines, method]) => {
    const server = lines.includes('SECURE') ? await secureServer(tempFolder()) : await plainServer();
    const proxy = await proxyTo(server.authority);
    for (const { stop } of [server, proxy]) onTestFinished(stop);
    const set = lines
      .replace('SECURE', `https://${server.authority}`)
      .replace('PLAIN', `http://${server.authority}`)
      .replace('VIA', `http://me:word@${proxy.authority}`)
      .replace('PEM', server.certificate);
    const { local, remote } = await both({ set });
    const endpoint = set.startsWith('HASS') ? 'homeassistant' : 'cdp';
    const probe = { endpoint, origin: local.surroundings.endpoints[endpoint].origin, timeoutMs: 10_000 };
    for (const host of [local.host, remote]) expect((await host.probe(probe)).kind).toBe(kind);
    expect(proxy.asked.map((line) => line.split(' ')[0])).toEqual(method ? [method, method] : []);
    expect(proxy.logins).toEqual(proxy.asked.map(() => `Basic ${btoa('me:word')}`));
  });

  test('of saves through both Hosts from one revision, exactly one wins', async () => {
    const home = tempFolder({ 'config.yaml': 'toolsets: []\n' });
    const hosts = [await open(home), openHost({ home })];
    for (let round = 0; round < 5; round++) {
      const { revision } = await mustRead(hosts[round % 2]!);
      const texts = [0, 1, 2, 3].map((writer) => `toolsets: [r${round}w${writer}]\n`);
      const outcomes = await Promise.all(texts.map((text, writer) => hosts[writer % 2]!.writeConfig(text, revision)));
      expect(texts.filter((_, writer) => outcomes[writer]!.kind === 'done')).toEqual([
        readFileSync(join(home, 'config.yaml'), 'utf8'),
      ]);
    }
  });

  test('a review promises no install, and saves without the plugin if the user says so', async () => {
    const board = createBoard(await open(tempFolder({ 'config.yaml': 'toolsets: []\n' })));
    const draft: Draft = [
      { kind: 'switch', target: { kind: 'tool', name: 'patch' }, columns: ['slack'], on: false, ifBlocked: 'skip' },
    ];
    const { obstacle, notes, timing } = (await board.review({ draft, declinePlugin: false }))!;
    expect(plainText(obstacle!.message)).toContain('toolboard plugin install --profile default');
    expect(
      [...notes.map(({ message }) => plainText(message)), ...timing.map((each) => plainText(each))].join(),
    ).not.toContain('install');
    const { ticket } = (await board.review({ draft, declinePlugin: true }))!;
    expect(await board.save({ draft, declinePlugin: true, ticket })).toMatchObject({ kind: 'saved' });
  });

  test('a restore may not switch off the plugin, whose routes the save itself needs', async () => {
    const home = tempFolder({ 'config.yaml': 'plugins: {enabled: [toolboard]}\n', ...pluginCopy() });
    const draft: Draft = [{ kind: 'edit', edits: [{ path: ['plugins', 'enabled'], value: [] }] }];
    const obstacleIn = async (host: Host) =>
      (await createBoard(host).review({ draft, declinePlugin: false }))!.obstacle;
    expect(await obstacleIn(await open(home))).toMatchObject({ message: { id: 'panel.own-plugin' } });
    expect(await obstacleIn(openHost({ home }))).toBeUndefined();
  });

  const [OLD, NEW, OTHER] = ['toolsets: []\n', 'toolsets: [web]\n', 'toolsets: [file]\n'];
  type Fault = (send: () => Promise<unknown>, config: string) => unknown;
  const lost: Fault = () => undefined;
  const unanswered: Fault = (send) => send();
  const overtaken: Fault = (_, config) => writeFileSync(config, OTHER);

  test.for<[string, Fault[], string, string]>([
    ['is lost', [lost], 'done', NEW],
    ['lands unanswered', [unanswered], 'done', NEW],
    ['is lost, and then lands unanswered', [lost, unanswered], 'done', NEW],
    ['always fails', [lost, lost], 'failed', OLD],
    ['is lost while another lands', [overtaken], 'changed-on-disk', OTHER],
  ])('finds out the outcome of a write that %s', async ([, faults, kind, text]) => {
    const config = join(tempFolder({ 'config.yaml': OLD }), 'config.yaml');
    await open(join(config, '..'));
    const rest = router.restFor();
    const faulty: Rest = async (path, options) => {
      const fault = options?.method === 'PUT' && faults.shift();
      if (!fault) return rest(path, options);
      await fault(() => rest(path, options), config);
      throw new Error('socket hang up');
    };
    const outcome = await save(createRestHost(faulty, await rest<Site>('/place')), NEW);
    expect([outcome.kind, readFileSync(config, 'utf8')]).toEqual([kind, text]);
  });

  test.for([
    '',
    'agent:\nplugins:\nplatform_toolsets:\n',
    'base: &base {max_turns: 9}\nagent: {<<: *base}\nplugins: {enabled: [other], disabled: [toolboard, third]}\n',
  ])('the router lets through what the board writes into %j', async (text) => {
    const board = createBoard(await open(tempFolder({ 'config.yaml': text, ...pluginCopy() })));
    const draft: Draft = [
      { kind: 'everywhere', target: { kind: 'toolset', name: 'web' }, to: 'blocked' },
      { kind: 'preset', column: 'discord', preset: 'coding' },
      { kind: 'switch', target: { kind: 'tool', name: 'patch' }, columns: ['slack'], on: false, ifBlocked: 'skip' },
    ];
    const { ticket } = (await board.review({ draft, declinePlugin: false }))!;
    expect(await board.save({ draft, declinePlugin: false, ticket })).toMatchObject({ kind: 'saved' });
  });

  test.for([
    ['model: b\n', 'reaches model, which is no tool setting'],
    ['model: a\ntoolsets: ]\n', 'not YAML that Hermes can read (line 2)'],
  ] as const)('words its refusal of %j', async ([text, words]) => {
    const outcome = await save(await open(tempFolder({ 'config.yaml': 'model: a\n' })), text);
    expect(outcome.kind === 'failed' && plainText(outcome.message).replaceAll('`', '')).toContain(words);
  });
});
