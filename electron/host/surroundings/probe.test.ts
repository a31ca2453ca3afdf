import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createEndpointWatch } from '../../../shared/capabilities/endpoints';
import type { EndpointId, Probe, ProbeResult } from '../../../shared/host/surroundings';
import { plainText } from '../../../shared/messages/plain';
import { writeFiles } from '../testing/folders';
import { serve } from '../testing/loopback';
import { look, SECRET, type Setup } from './testing/look';

const browser = (name = 'Chrome/140.0.1') => serve((_, response) => response.end(JSON.stringify({ Browser: name })));
const homeAssistant = () =>
  serve(({ headers }, response) =>
    response.writeHead(headers.authorization === `Bearer ${SECRET}` ? 200 : 401).end('{"message":"API running."}'),
  );

async function probeOf(endpoint: EndpointId, set: string, probe: Partial<Probe> = {}) {
  const { host, surroundings } = await look({ set });
  return host.probe({ endpoint, origin: surroundings.endpoints[endpoint]?.origin ?? '', timeoutMs: 60_000, ...probe });
}

describe('a probe', () => {
  test.for([
    ['http://@', '/json/version'],
    ['http://@/json/version', '/json/version'],
    ['http://@/proxy/', '/proxy/json/version'],
    ['ws://@', '/json/version'],
    ['ws://@/devtools/browser/abc', '/json/version'],
    ['WS://@/chromium?token=a', '/json/version?token=a'],
  ] as const)('asks the browser at %s for %s', async ([form, path]) => {
    const { authority, paths } = await browser();
    expect(await probeOf('cdp', `BROWSER_CDP_URL=${form.replace('@', authority)}`)).toEqual({
      kind: 'answers',
      product: 'Chrome/140.0.1',
    });
    expect(paths()).toEqual([path]);
  });

  test('follows no redirect and uses no proxy', async () => {
    const other = await homeAssistant();
    vi.stubEnv('HTTP_PROXY', `http://${other.authority}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { authority } = await serve((_, response) =>
      response.writeHead(307, { location: `http://${other.authority}/api/` }).end(),
    );
    expect(await probeOf('homeassistant', `HASS_TOKEN HASS_URL=http://${authority}`)).toEqual({
      kind: 'redirected',
      status: 307,
    });
    expect(other.paths()).toEqual([]);
  });

  test('contacts nothing but the configured origin', async () => {
    const [configured, other] = [await homeAssistant(), await homeAssistant()];
    const result = await probeOf('homeassistant', `HASS_TOKEN HASS_URL=http://${configured.authority}`, {
      origin: `http://${other.authority}`,
    });
    expect([result, configured.paths(), other.paths()]).toEqual([{ kind: 'moved' }, [], []]);
  });

  test('gives up on a server that stalls, before or after its headers', async () => {
    for (const { authority } of [await serve(() => {}), await serve((_, response) => response.write('{'))]) {
      expect(await probeOf('cdp', `BROWSER_CDP_URL=http://${authority}`, { timeoutMs: 100 })).toEqual({
        kind: 'timed-out',
      });
    }
  });

  test('stops reading a long reply', async () => {
    const { authority } = await serve((_, response) => response.write(' '.repeat(2 ** 20)));
    expect(await probeOf('cdp', `BROWSER_CDP_URL=http://${authority}`)).toEqual({ kind: 'unexpected', status: 200 });
  });

  test('tells a missing version and a failed handshake from silence', async () => {
    const { authority } = await serve((_, response) => response.writeHead(404).end());
    expect(await probeOf('cdp', `BROWSER_CDP_URL=ws://${authority}/?token=a`)).toEqual({
      kind: 'inconclusive',
      status: 404,
    });
    expect(await probeOf('cdp', `BROWSER_CDP_URL=https://${authority}`)).toEqual({ kind: 'untrusted' });
  });
});

describe('the watch', () => {
  async function watching(setup: Setup, probe?: (probe: Probe) => Promise<ProbeResult>) {
    const { host, data, read, home } = await look(setup);
    const watch = createEndpointWatch(probe ? { probe } : host);
    const poll = async (tested?: string) =>
      [...(await watch(data, await read(), tested)).values()].map(
        ({ state, message }) => `${state}: ${plainText(message)}`,
      );
    return { poll, home, read };
  }

  test('follows a local browser, and shows no secret of its address or reply', async () => {
    const { authority, stop } = await browser(`<b>${SECRET}`);
    const { poll, read } = await watching({
      config: `browser: {cdp_url: "http://me:${SECRET}@${authority}/${SECRET}?token=${SECRET}"}`,
    });
    expect(JSON.stringify(await read())).not.toContain(SECRET);
    expect(await poll()).toEqual([`answers: A browser answers at http://${authority}.`]);
    stop();
    expect(await poll()).toEqual([expect.stringContaining(`fails: Nothing answers at http://${authority}. Check`)]);
  });

  test('sends a rejected token again only on request, and a new one at once', async () => {
    const { authority, paths } = await homeAssistant();
    const { poll, home } = await watching({ set: `HASS_TOKEN=wrong HASS_URL=http://${authority}/` });
    await Promise.all([poll(), poll()]);
    expect(await poll()).toEqual([expect.stringMatching(/^rejected: .* rejects the token \(HTTP 401\)/)]);
    expect(paths()).toEqual(['/api/']);
    await poll('homeassistant');
    expect(paths()).toHaveLength(2);
    writeFiles(home, { '.env': `HASS_TOKEN=${SECRET}\nHASS_URL=http://${authority}` });
    expect(await poll()).toEqual([`answers: Home Assistant at http://${authority} accepts the token.`]);
  });

  test('keeps the answer of a slow server while it waits for the next, and notices when none comes', async () => {
    let delayMs = 3000;
    const probe = ({ timeoutMs }: Probe) =>
      new Promise<ProbeResult>((resolve) => {
        setTimeout(resolve, delayMs, { kind: 'answers' });
        setTimeout(resolve, timeoutMs, { kind: 'timed-out' });
      });
    const { data, surroundings } = await look({ set: 'HASS_TOKEN HASS_URL=http://127.0.0.1:8123' });
    const watch = createEndpointWatch({ probe });
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    async function statesOf(...polls: (string | undefined)[]) {
      const states = [];
      for (const tested of polls) {
        const poll = watch(data, surroundings, tested);
        await vi.advanceTimersByTimeAsync(2000);
        if (tested) await vi.runAllTimersAsync();
        states.push((await poll).get('homeassistant')?.state);
      }
      return [...new Set(states)];
    }
    const polls = Array.from<undefined>({ length: 8 });

    expect(await statesOf(undefined)).toEqual(['untested']);
    expect(await statesOf('homeassistant', ...polls)).toEqual(['answers']);
    delayMs = 60_000;
    expect(await statesOf(...polls)).toEqual(['answers', 'fails']);
  });

  // The probe is a stand-in here, so that nothing leaves this machine.
  test.for(['http://browser.invalid:9222', 'http://127.0.0.1.invalid', 'http://localhost@browser.invalid'])(
    'leaves %s alone until it is tested, and remembers the result',
    async (address) => {
      const probe = vi.fn(async () => ({ kind: 'answers' as const }));
      const { poll, home } = await watching({ set: `BROWSER_CDP_URL=${address}` }, probe);
      const states = async (tested?: string) => (await poll(tested)).map((status) => status.split(':')[0]);
      expect([await states(), await states('homeassistant'), await states('cdp'), await states()].flat()).toEqual([
        'untested',
        'untested',
        'answers',
        'answers',
      ]);
      writeFiles(home, { '.env': 'BROWSER_CDP_URL=http://other.invalid' });
      expect(await states()).toEqual(['untested']);
      expect(probe).toHaveBeenCalledTimes(1);
    },
  );

  test.for([
    ['HASS_TOKEN', []],
    ['HASS_URL=http://ha.invalid', []],
    ...[
      'localhost:9222',
      'http://me:12/34@browser.invalid',
      'http://me:a@b/c@browser.invalid',
      'wss://to/ken@browser.invalid',
    ].map(
      (address) =>
        [
          `BROWSER_CDP_URL=${address}`,
          [expect.stringMatching(/^fails: Chrome’s debugging address is not a URL/)],
        ] as const,
    ),
  ] as const)('has nothing to contact with %s', async ([set, statuses]) => {
    const probe = vi.fn();
    const { poll } = await watching({ set }, probe);
    expect([await poll('cdp'), await poll('homeassistant')]).toEqual([statuses, statuses]);
    expect(probe).not.toHaveBeenCalled();
  });
});
