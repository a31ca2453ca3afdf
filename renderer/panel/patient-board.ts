import { focusManager } from '@tanstack/react-query';
import type { BoardApi } from '../../shared/contract/board';
import { createQueue } from '../../shared/host/queue';
import { say } from '../../shared/messages';
import { isLongCall, NoAnswer, type Outage } from './relay';
import { POLL_MS } from './visibility';

export const SLOW_MS = 4000;

const LOST = { kind: 'failed', message: say('panel.lost') } as const;

/**
 * The calls that are never sent a second time, each with what its caller gets if the answer is lost. They start a
 * program or act on what the user saw, which must not happen by itself some minutes later. `cut-off-save.ts` finishes a
 * lost `save`.
 */
const SENT_ONCE: { readonly [Call in keyof BoardApi]?: BoardApi[Call] } = {
  acceptDrift: async () => LOST,
  answerQuestion: async () => LOST,
  askHermes: async () => null,
  chooseCatalog: async () => LOST,
  listTools: async () => LOST,
  save: () => Promise.reject(new NoAnswer({ kind: 'unreachable' })),
  saveProfiles: async ({ saves }) =>
    saves.slice(0, 1).map(({ profile }) => ({ profile, result: { kind: 'refused', problem: LOST } })),
  usage: async () => LOST,
};

interface Line {
  readonly send: (call: string, argument: unknown) => Promise<unknown>;
  /** False once the panel has moved on to another config. */
  readonly isOpen: () => boolean;
  /** Called with the outage that holds up the calls, and with `undefined` once none does. */
  readonly report: (outage?: Outage) => void;
}

const pause = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));

/**
 * A board whose calls are repeated through an outage until they are answered, so that the pages never see an outage as
 * an error. The calls in `SENT_ONCE` are not repeated.
 */
export function createPatientBoard(calls: readonly string[], { send, isOpen, report }: Line): BoardApi {
  const held = new Map<object, Outage>();
  const inTurn = createQueue();

  function hold(request: object, outage?: Outage) {
    if (outage) held.set(request, outage);
    else if (!held.delete(request)) return;
    if (isOpen()) report([...held.values()][0]);
  }

  async function call(name: string, argument: unknown) {
    const request = {};

    /** Sends the call once, and resolves to undefined if its answer is lost. */
    async function attempt() {
      try {
        const answer = isOpen() ? await send(name, argument) : undefined;
        if (!isOpen()) throw new Error('This config is no longer open');
        return { answer };
      } catch (error) {
        if (!(error instanceof NoAnswer) || !isOpen()) throw error;
        hold(request, error.outage);
        return undefined;
      }
    }

    async function attemptUntilAnswered() {
      for (;;) {
        const reply = focusManager.isFocused() || !isOpen() ? await attempt() : undefined;
        if (reply) return reply.answer;
        await pause();
      }
    }

    const timer = isLongCall(name) ? undefined : setTimeout(() => hold(request, { kind: 'slow' }), SLOW_MS);
    try {
      const reply = await attempt().finally(() => clearTimeout(timer));
      if (reply) return reply.answer;
      const whenLost = SENT_ONCE[name as keyof BoardApi];
      if (whenLost) return await whenLost(argument as never);
      // The waiting calls try again one at a time, however many pile up.
      return await pause().then(() => inTurn(attemptUntilAnswered));
    } finally {
      hold(request);
    }
  }

  return Object.fromEntries(calls.map((name) => [name, (argument: unknown) => call(name, argument)])) as BoardApi;
}
