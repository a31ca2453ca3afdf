import { focusManager } from '@tanstack/react-query';
import { createQueue } from '../../shared/host/queue';
import type { Rest } from './rest-host';
import { POLL_MS } from './visibility';

/** Why a request has no answer. */
export interface Outage {
  /** `absent`: the backend answers, but does not have the plugin's routes. `mismatch`: they are another release's. */
  readonly kind: 'absent' | 'mismatch' | 'unreachable' | 'slow';
  readonly status?: string;
}

export const SLOW_MS = 4000;

/** Nothing else of an error is shown: its text may repeat the request, and so a whole config. */
export function outageOf(error: unknown): Outage {
  const status = /Error: (\d{3}):/.exec(String(error))?.[1];
  // A backend with a web dashboard answers an unknown route with its page.
  return { kind: status === '404' || String(error).includes('got HTML') ? 'absent' : 'unreachable', status };
}

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/**
 * Makes each read wait until the backend answers it, so that the board never sees one fail, and reports meanwhile what
 * holds it up. A write is sent once: only its caller knows what a second would do. Nothing is answered once it is closed.
 */
export function outlastOutages(rest: Rest, isOpen: () => boolean, report: (outage?: Outage) => void): Rest {
  const held = new Map<object, Outage>();
  const inTurn = createQueue();

  function hold(request: object, outage?: Outage) {
    if (outage) held.set(request, outage);
    else if (!held.delete(request)) return;
    if (isOpen()) report([...held.values()][0]);
  }

  return async <Answer>(...request: Parameters<Rest>) => {
    const [path, { method } = {}] = request;
    const isWrite = method === 'PUT' || method === 'DELETE';

    async function send() {
      const answer = isOpen() ? await rest<Answer>(...request) : undefined;
      if (answer === undefined || !isOpen()) throw new Error('This config is no longer open');
      return answer;
    }
    // The panel works without counts, and they take as long as the history is large.
    if (path.startsWith('/usage')) return send();

    async function sendUntilAnswered() {
      for (;;) {
        try {
          if (focusManager.isFocused() || !isOpen()) return await send();
        } catch (error) {
          if (!isOpen()) throw error;
          hold(request, outageOf(error));
        }
        await pause();
      }
    }

    // A probe takes as long as the address that it asks.
    const timer = path.startsWith('/probe') ? undefined : setTimeout(() => hold(request, { kind: 'slow' }), SLOW_MS);
    try {
      return await send().finally(() => clearTimeout(timer));
    } catch (error) {
      if (isWrite || !isOpen()) throw error;
      hold(request, outageOf(error));
      // One at a time, however many pile up.
      return await pause().then(() => inTurn(sendUntilAnswered));
    } finally {
      hold(request);
    }
  };
}
