import { ReadableStream } from 'node:stream/web';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Dispatcher } from 'undici';
import { version } from '../../../package.json';
import type { Address } from '../../../shared/config/launch/launch';
import type { Failure } from '../../../shared/host/host';
import { fail } from '../faults';
import { dispatcherFor, type Route } from '../surroundings/route';
import { createMeter, type Connection, type FailListing } from './connection';
import { connectionFailure } from './failures';

/** How long a server may take to acknowledge that the session is over. */
const GOODBYE_MS = 1000;
const STATUSES_WITHOUT_BODY = [204, 205, 304];

function faultOf(status: number, oauth: boolean): Failure | undefined {
  if (status < 300) return undefined;
  if (status < 400) return fail('servers.failed.redirected');
  if (status === 401 && oauth) return fail('servers.failed.noLogin');
  if (status === 401 || status === 403) return fail('servers.failed.rejected', { status });
  if (status === 404 || status === 405) return fail('servers.failed.notThere', { status });
  return fail(status >= 500 ? 'servers.failed.serverError' : 'servers.failed.status', { status });
}

/** Sends one request. `fetch` will not do: like a browser, it refuses ports such as 10080, which Hermes can reach. */
function send(dispatcher: Dispatcher, url: URL, { method = 'GET', headers, body, signal }: RequestInit) {
  return dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: { 'user-agent': `toolboard/${version}`, ...Object.fromEntries(new Headers(headers)) },
    body: typeof body === 'string' ? body : undefined,
    signal,
  });
}

/** The MCP client is given no auth provider, so it never logs in. It follows a redirect only within the origin. */
export async function contactAddress(
  { transport: kind, url, headers, oauth }: Address,
  route: Route,
  giveUp: FailListing,
): Promise<Connection> {
  const dispatcher = await dispatcherFor(new URL(url), route);
  const fits = createMeter(giveUp);
  let fault: Failure | undefined;

  async function meteredFetch(address: string | URL, init: RequestInit = {}): Promise<Response> {
    const response = await send(dispatcher, new URL(address), init).catch((error: unknown) => {
      fault = connectionFailure(error, route.proxy !== undefined);
      throw error;
    });
    const { statusCode: status, body } = response;
    // Over HTTP, a server may refuse the GET that offers it a stream, and that is no fault.
    if (kind === 'sse' || init.method === 'POST') fault = faultOf(status, oauth);
    const fields = Object.entries(response.headers).map(([name, value]) => [name, String(value)]);
    const head = { status, headers: new Headers(fields) };
    const chunks = ReadableStream.from<Uint8Array>(body.on('error', () => undefined));
    if (STATUSES_WITHOUT_BODY.includes(status)) return new Response(null, head);
    const isStream = /event-stream/i.test(head.headers.get('content-type') ?? '');
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, next) => (fits(chunk, isStream) ? next.enqueue(chunk) : next.terminate()),
    });
    return new Response(chunks.pipeThrough(meter), head);
  }

  const options = { fetch: meteredFetch, requestInit: { headers: headers.map((header) => [...header]) } };
  const transport = new (kind === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport)(new URL(url), options);

  async function end() {
    const impatience = setTimeout(() => void transport.close(), GOODBYE_MS);
    if (transport instanceof StreamableHTTPClientTransport) await transport.terminateSession().catch(() => undefined);
    clearTimeout(impatience);
    await transport.close();
    await dispatcher.destroy();
  }

  return { transport, fault: () => fault, end };
}
