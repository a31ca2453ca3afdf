import { get as httpGet, type IncomingMessage } from 'node:http';
import { get as httpsGet } from 'node:https';
import type { Probe, ProbeResult } from '../../../shared/host/surroundings';
import { asRecord, attempt } from '../disk/peek';
import { findInstallation } from '../hermes/installation';
import type { Location } from '../locate';
import { addressOf } from './addresses';
import { Environment } from './environment';

const MAX_BODY_BYTES = 64 * 1024;
/** Anything else that a server calls itself is dropped: it could repeat a token. */
const PRODUCT = /^[A-Za-z]{1,24}\/\d{1,4}(\.\d{1,5}){0,3}$/;

interface Reply {
  readonly status: number;
  readonly json: Readonly<Record<string, unknown>>;
}

/** Node's own client with a fresh agent follows no redirect and uses no proxy. */
async function request(url: URL, token: string | undefined, signal: AbortSignal): Promise<Reply> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    (url.protocol === 'https:' ? httpsGet : httpGet)(url, { agent: false, headers, signal }, resolve).on(
      'error',
      reject,
    );
  });
  const status = response.statusCode ?? 0;
  let body = '';
  // A refusal must count even if its body never ends, or a rejected token would be sent again.
  if (status === 200) {
    for await (const chunk of response.setEncoding('utf8')) {
      body += String(chunk);
      if (body.length > MAX_BODY_BYTES) break;
    }
  }
  response.destroy();
  return { status, json: asRecord(attempt((): unknown => JSON.parse(body))) };
}

/** Hermes connects to such an address as it is, without asking for the version first. */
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
  const address = addressOf(endpoint, new Environment(location.home, installation?.folder, env), cdpUrl);
  if (!address?.url || address.origin !== origin) return { kind: 'moved' };

  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return judge(endpoint, address.url, await request(testUrl(endpoint, address.url), address.token, signal));
  } catch (error) {
    if (signal.aborted) return { kind: 'timed-out' };
    return { kind: /CERT|TLS|SSL|SIGNATURE|EPROTO/.test(String(asRecord(error).code)) ? 'untrusted' : 'unreachable' };
  }
}
