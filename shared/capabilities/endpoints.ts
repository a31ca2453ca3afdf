import type { Mapping } from '../config/data';
import type { Host } from '../host/host';
import type { Endpoint, EndpointId, ProbeResult, Surroundings } from '../host/surroundings';
import { say, type Message } from '../messages';
import { configuredCdpUrl } from './query';
import type { EndpointStatus } from './types';

const ENDPOINTS: readonly EndpointId[] = ['homeassistant', 'cdp'];
const TIMEOUT_MS = 10_000;
/** A poll waits this long for a fresh result, and then gives the last one. */
const POLL_WAIT_MS = 1000;
const LOOPBACK = /^[a-z]+:\/\/(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d+)?$/;

// Code in `shared` has neither Node's types nor the DOM's, so it declares the timer itself.
declare function setTimeout(callback: () => void, ms: number): unknown;

/** What is known of one endpoint for as long as its address and token stay the same. */
interface Memory {
  readonly key: string;
  result?: ProbeResult;
  pending?: Promise<void>;
}

/**
 * Gives the function to call at each poll. Endpoints on this machine are probed every time, others only when `test`
 * names them.
 */
export function createEndpointWatch(host: Pick<Host, 'probe'>) {
  const memories = new Map<EndpointId, Memory>();

  async function statusOf(
    id: EndpointId,
    { origin, stamp }: Endpoint,
    cdpUrl: string | undefined,
    tested: boolean,
  ): Promise<EndpointStatus> {
    if (!origin) return { address: '', state: 'fails', message: say(`capability.endpoint.invalid.${id}`) };
    const key = JSON.stringify([origin, stamp, cdpUrl]);
    const known = memories.get(id);
    const memory: Memory = known?.key === key ? known : { key };
    memories.set(id, memory);

    // Home Assistant bans an address after a few rejected tokens.
    const mustRest = id === 'homeassistant' && memory.result?.kind === 'rejected';
    if (tested || (LOOPBACK.test(origin) && !mustRest)) {
      memory.pending ??= host
        .probe({ endpoint: id, cdpUrl, origin, timeoutMs: TIMEOUT_MS })
        .then((result) => void (memory.result = result))
        .finally(() => delete memory.pending);
      await (tested ? memory.pending : Promise.race([memory.pending, pause(POLL_WAIT_MS)]));
    }
    return { address: origin, state: stateOf(memory.result), message: describe(id, origin, memory) };
  }

  return async (
    data: Mapping,
    surroundings: Surroundings,
    test?: string,
  ): Promise<ReadonlyMap<string, EndpointStatus>> => {
    const statuses = ENDPOINTS.flatMap((id) => {
      const endpoint = surroundings.endpoints[id];
      if (!endpoint) return [];
      const cdpUrl = id === 'cdp' ? configuredCdpUrl(data) : undefined;
      return statusOf(id, endpoint, cdpUrl, test === id).then((status) => [id, status] as const);
    });
    return new Map(await Promise.all(statuses));
  };
}

const pause = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms));

function stateOf(result: ProbeResult | undefined): EndpointStatus['state'] {
  if (!result || result.kind === 'moved' || result.kind === 'inconclusive') return 'untested';
  return result.kind === 'answers' || result.kind === 'rejected' ? result.kind : 'fails';
}

function describe(id: EndpointId, address: string, { result, pending }: Memory): Message {
  if (!result) return say(pending ? 'capability.endpoint.waiting' : 'capability.endpoint.untested', { address });
  if (result.kind === 'answers' && result.product)
    return say('capability.endpoint.product', { address, product: result.product });
  const values = { address, ...('status' in result && { status: String(result.status) }) };
  return result.kind === 'answers' || result.kind === 'rejected' || result.kind === 'unexpected'
    ? say(`capability.endpoint.${result.kind}.${id}`, values)
    : say(`capability.endpoint.${result.kind}`, values);
}
