import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { fetch, type RequestInit as Asking } from 'undici';
import type { Address } from '../../../shared/config/launch/launch';
import type { Failure } from '../../../shared/host/host';
import { fail } from '../faults';
import { dispatcherFor, type Route } from '../surroundings/route';
import { createMeter, reasonOf, type Connection, type GiveUp } from './connection';

/** For telling the server that the session is over. */
const GOODBYE_MS = 1000;

function faultOf(status: number, oauth: boolean): Failure | undefined {
  if (status < 300) return undefined;
  if (status < 400) return fail('servers.failed.redirected');
  if (status === 401 && oauth) return fail('servers.failed.noLogin');
  return fail(status === 401 || status === 403 ? 'servers.failed.rejected' : 'servers.failed.status', { status });
}

/** Without an auth provider, the client never logs in. It follows a redirect only within the origin. */
export async function contactAddress(
  { transport: kind, url, headers, oauth }: Address,
  route: Route,
  giveUp: GiveUp,
): Promise<Connection> {
  const dispatcher = await dispatcherFor(new URL(url), route);
  const fits = createMeter(giveUp);
  let fault: Failure | undefined;

  async function meteredFetch(address: string | URL, init?: RequestInit): Promise<Response> {
    const response = await fetch(address, { ...(init as Asking), dispatcher, redirect: 'manual' }).catch(
      (error: unknown) => {
        const reason = reasonOf(error);
        const unreachable = route.proxy ? 'servers.failed.unreachableByProxy' : 'servers.failed.unreachable';
        fault = fail(/CERT|SIGNATURE/.test(reason) ? 'servers.failed.untrusted' : unreachable, { reason });
        throw error;
      },
    );
    // Over HTTP, a server may refuse the GET that offers it a stream.
    if (kind === 'sse' || init?.method === 'POST') fault = faultOf(response.status, oauth);
    const head = { status: response.status, headers: [...response.headers] };
    if (!response.body) return new Response(null, head);
    const isStream = /event-stream/i.test(response.headers.get('content-type') ?? '');
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, next) => (fits(chunk, isStream) ? next.enqueue(chunk) : next.terminate()),
    });
    return new Response(response.body.pipeThrough(meter), head);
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
