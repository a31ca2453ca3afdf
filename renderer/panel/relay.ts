import type { PluginContext } from '@hermes/plugin-sdk';
import type { Greeting, RelayOutage, RelayReply, RelayRequest } from '../../shared/contract/relay';

/** The panel's version, which scripts/build-panel.mjs fills in. */
declare const PANEL_VERSION: string;

/** Why a request has no answer. `absent`: Hermes' backend answers, but does not have the plugin's routes. */
export interface Outage {
  readonly kind: RelayOutage | 'absent' | 'unreachable' | 'slow';
  /** The status of the HTTP error, if there was one. */
  readonly status?: string;
}

export class NoAnswer extends Error {
  readonly outage: Outage;

  constructor(outage: Outage) {
    super(`The board gave no answer (${outage.kind})`);
    this.outage = outage;
  }
}

/** The time limit of most calls. The relay kills a board that has not answered by then. */
const USUAL_SECONDS = 25;
/** The time limit of a long call: enough to count many gigabytes of history, or for a slow server to start. */
const LONG_SECONDS = 600;
/** The panel waits this much longer than the relay, so that it receives the relay's report of a board that hung. */
const EXTRA_SECONDS = 5;

/** These calls take as long as something outside the board does, so their slowness is no outage. */
export const isLongCall = (call: string) => ['usage', 'listTools', 'askHermes', 'capabilities'].includes(call);

/**
 * The outage that a failed request means. Only the status of an HTTP error is kept, since its text could be anything.
 */
function outageOf(error: unknown): Outage {
  const status = /Error: (\d{3}):/.exec(String(error))?.[1];
  // A backend with a web dashboard has a page at every unknown route: it gives that to a GET, and 405 to a POST.
  const isAbsent = status === '404' || status === '405' || String(error).includes('got HTML');
  return { kind: isAbsent ? 'absent' : 'unreachable', status };
}

async function answerIn<Answer>(replying: Promise<RelayReply<Answer>>): Promise<Answer> {
  const reply = await replying.catch((error: unknown) => Promise.reject(new NoAnswer(outageOf(error))));
  if ('answer' in reply) return reply.answer;
  if ('error' in reply) throw new Error(reply.error);
  // After an update, Hermes keeps serving the routes that it started with. A reply with no `answer`, `error` or
  // `outage` comes from an earlier release's routes.
  throw new NoAnswer({ kind: 'outage' in reply ? reply.outage : 'mismatch' });
}

type Rest = PluginContext['rest'];

/** Asks which config the requests reach now. */
export const greet = (rest: Rest): Promise<Greeting> =>
  answerIn(rest(`/place?version=${PANEL_VERSION}`, { timeoutMs: (USUAL_SECONDS + EXTRA_SECONDS) * 1000 }));

/** Sends one call to the board of the config `configId`, without repeating it. */
export function callBoard(rest: Rest, configId: string, call: string, argument: unknown): Promise<unknown> {
  const seconds = isLongCall(call) ? LONG_SECONDS : USUAL_SECONDS;
  const body: RelayRequest = { version: PANEL_VERSION, configId, call, argument };
  const timeoutMs = (seconds + EXTRA_SECONDS) * 1000;
  return answerIn(rest(`/call?seconds=${seconds}`, { method: 'POST', body, timeoutMs }));
}
