import { keepPreviousData, notifyManager, QueryClient, queryOptions } from '@tanstack/react-query';
import type { Backend } from '../../shared/contract/backend';
import { bindDraft, useDraft } from './draft';
import { dismissNotice } from './notice';
import { forgetPlace } from './view';

// With the default timer, an answer waits behind a frame that does not show it.
notifyManager.setScheduler(queueMicrotask);

export type Client = ReturnType<typeof createClient>;

/** Made once for each Backend, outside React, so that what it holds outlives an unmounted panel. */
export function createClient(backend: Backend) {
  const queries = new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always', // the default would pause IPC while offline
        staleTime: Infinity, // an answer holds until the next load, whose number is in its key
        gcTime: 0,
        placeholderData: keepPreviousData,
        queryKeyHashFn: (key) => JSON.stringify(key), // the default sorts each intent's keys at every render
        retry: false,
        throwOnError: true,
      },
      mutations: { networkMode: 'always' },
    },
  });

  let loads = 0;
  const boardQuery = queryOptions({
    queryKey: ['board'],
    gcTime: Infinity,
    async queryFn() {
      const load = ++loads;
      const view = await backend.board.load({});
      const file = view.place.configPath;
      if (useDraft.getState().file !== file) {
        const kept = await backend.shell?.keptDraft({});
        if (load === loads) bindDraft(file, kept);
      }
      return { view, load };
    },
  });

  /** Reads the home again. Every other query follows. */
  async function reload() {
    await queries.cancelQueries(boardQuery, { silent: true, revert: false });
    await queries.prefetchQuery({ ...boardQuery, staleTime: 0 });
  }

  const lastTurns = new Map<string, Promise<unknown>>();
  /** One question of a kind at a time, leaving out those given up meanwhile: a held key builds no backlog. */
  function inTurn<Answer>(kind: string, signal: AbortSignal, question: () => Promise<Answer>) {
    const askNow = () => {
      signal.throwIfAborted();
      return question();
    };
    const turn = lastTurns.get(kind)?.then(askNow) ?? askNow();
    const over: Promise<void> = Promise.allSettled([turn]).then(() => {
      if (lastTurns.get(kind) === over) lastTurns.delete(kind);
    });
    lastTurns.set(kind, over);
    return turn;
  }

  /** Follows the home until the returned function is called. */
  function watch() {
    const refresh = () => void reload();
    const unsubscribe = backend.subscribe((event) => {
      if (event.kind === 'opened') {
        bindDraft(undefined);
        forgetPlace();
        dismissNotice();
      }
      if (event.kind !== 'menu') refresh();
    });
    window.addEventListener('focus', refresh);
    return () => {
      unsubscribe();
      window.removeEventListener('focus', refresh);
    };
  }

  return { backend, queries, boardQuery, reload, inTurn, watch };
}
