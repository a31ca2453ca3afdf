import type { Probe, ProbeResult } from '../../../shared/host/surroundings';
import { asRecord, attempt } from '../disk/peek';
import { findInstallation } from '../hermes/installation';
import type { Location } from '../locate';
import { addressOf } from './addresses';
import { Environment } from './environment';
import { authoritiesIn, basicLogin, dispatcherFor, hostOfProxy, proxyFor, type Route } from './route';

const MAX_BODY_BYTES = 64 * 1024;
/**
 * A product name such as `Chrome/140.0`. Any other name that a server gives itself is dropped, as it could repeat a
 * token.
 */
const PRODUCT = /^[A-Za-z]{1,24}\/\d{1,4}(\.\d{1,5}){0,3}$/;

interface Reply {
  readonly status: number;
  readonly json: Readonly<Record<string, unknown>>;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/;

/**
 * The route for a probe. Hermes' client for Home Assistant uses no proxy. An address on this machine is probed without
 * a click, so that probe never goes through a proxy on another machine.
 */
function routeTo(endpoint: Probe['endpoint'], url: URL, environment: Environment): Route {
  if (endpoint === 'homeassistant') return { authorities: authoritiesIn(environment) };
  const authorities = authoritiesIn(environment, 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE');
  const route = { proxy: proxyFor(url, environment), authorities };
  return LOOPBACK.test(url.hostname) && !LOOPBACK.test(hostOfProxy(route) ?? '') ? { authorities } : route;
}

function authorization(url: URL, token: string | undefined): Record<string, string> {
  if (token) return { authorization: `Bearer ${token}` };
  return url.username ? { authorization: basicLogin(url) } : {};
}

async function request(url: URL, token: string | undefined, route: Route, signal: AbortSignal): Promise<Reply> {
  const dispatcher = await dispatcherFor(url, route);
  // Aborting the request would still wait for the connection to open, so the whole dispatcher is destroyed instead.
  const end = () => void dispatcher.destroy();
  signal.addEventListener('abort', end);
  try {
    signal.throwIfAborted();
    const options = { origin: url.origin, path: url.pathname + url.search, headers: authorization(url, token) };
    const { statusCode: status, body: chunks } = await dispatcher.request({ ...options, method: 'GET' });
    chunks.on('error', () => undefined);
    let body = '';
    // Only a success's body is read. A refusal whose body never ends must still count, or a rejected token would be
    // sent again.
    if (status === 200) {
      for await (const chunk of chunks) {
        body += String(chunk);
        if (body.length > MAX_BODY_BYTES) break;
      }
    }
    return { status, json: asRecord(attempt((): unknown => JSON.parse(body))) };
  } finally {
    signal.removeEventListener('abort', end);
    end();
  }
}

/**
 * Whether an address names a browser's WebSocket, to which Hermes connects without asking for `/json/version` first.
 */
const isSocket = (url: URL) =>
  url.pathname.includes('/devtools/browser/') || (url.protocol.startsWith('ws') && url.pathname + url.search !== '/');

function testUrl(endpoint: Probe['endpoint'], address: URL): URL {
  const url = new URL(address.href.replace(/^ws/, 'http'));
  const base = isSocket(address) ? '' : url.pathname.replace(/\/+$/, '');
  url.pathname =
    endpoint === 'homeassistant' ? `${base}/api/` : `${base.replace(/\/json\/version$/i, '')}/json/version`;
  return url;
}

function judge(endpoint: Probe['endpoint'], address: URL, { status, json }: Reply): ProbeResult {
  if (status === 401 || status === 403) return { kind: 'rejected', status };
  if (status >= 300 && status < 400) return { kind: 'redirected', status };
  if (endpoint === 'homeassistant') return json.message ? { kind: 'answers' } : { kind: 'unexpected', status };
  const product = json.Browser;
  if (typeof product === 'string' && PRODUCT.test(product)) return { kind: 'answers', product };
  if (product || json.webSocketDebuggerUrl) return { kind: 'answers' };
  return { kind: isSocket(address) ? 'inconclusive' : 'unexpected', status };
}

/** One GET to a configured endpoint. An error's text can hold the URL, so only its kind is passed on. */
export async function probe(
  location: Location,
  { endpoint, cdpUrl, origin, timeoutMs }: Probe,
  env: NodeJS.ProcessEnv,
): Promise<ProbeResult> {
  const installation = findInstallation(location, env);
  const environment = new Environment(location.home, installation?.folder, env);
  const address = addressOf(endpoint, environment, cdpUrl);
  if (!address?.url || address.origin !== origin) return { kind: 'moved' };

  const signal = AbortSignal.timeout(timeoutMs);
  try {
    const url = testUrl(endpoint, address.url);
    return judge(endpoint, address.url, await request(url, address.token, routeTo(endpoint, url, environment), signal));
  } catch (error) {
    if (signal.aborted) return { kind: 'timed-out' };
    return { kind: /CERT|TLS|SSL|SIGNATURE|EPROTO/.test(String(asRecord(error).code)) ? 'untrusted' : 'unreachable' };
  }
}
