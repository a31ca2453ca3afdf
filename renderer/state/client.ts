import { keepPreviousData, MutationCache, notifyManager, QueryClient, queryOptions } from '@tanstack/react-query';
import type { Backend } from '../../shared/contract/backend';
import type { StampedView } from '../../shared/contract/matrix';
import { createQueue } from '../../shared/host/queue';
import { bindDraft, useDraft } from './draft';
import { dismissNotice } from './notice';
import { forgetPlace } from './view';

// With the default timer, an answer waits behind a frame that does not show it.
notifyManager.setScheduler(queueMicrotask);

export type Client = ReturnType<typeof createClient>;

/** Made once for each Backend, outside React, so that what it holds outlives an unmounted panel. */
export function createClient(backend: Backend) {
  const queries = new QueryClient({
    // A mutation's own `onSuccess` waits for this, and so sees the board as the mutation left it.
    mutationCache: new MutationCache({ onSuccess: (): Promise<void> => reload() }),
    defaultOptions: {
      queries: {
        networkMode: 'always', // the default would pause IPC while offline
        staleTime: Infinity, // an answer holds for as long as the board's stamp, which is in its key
        gcTime: 0,
        placeholderData: keepPreviousData,
        queryKeyHashFn: (key) => JSON.stringify(key), // the default sorts each intent's keys at every render
        retry: false,
        throwOnError: true,
      },
      mutations: { networkMode: 'always', throwOnError: true },
    },
  });

  /** The one way in which the renderer learns of a change: the board's stamp moves, and every other query follows. */
  const boardQuery = queryOptions({
    queryKey: ['board'],
    gcTime: Infinity,
    async queryFn({ queryKey, signal }): Promise<StampedView> {
      const known = queries.getQueryData<StampedView>(queryKey);
      const latest = (await backend.board.look({ since: known?.stamp })) ?? known!;
      const file = latest.view.place.configPath;
      if (useDraft.getState().file !== file) {
        const kept = await backend.shell?.keptDraft({});
        if (!signal.aborted) bindDraft(file, kept);
      }
      return latest;
    },
  });

  /** Looks now, ahead of the next poll. */
  async function reload() {
    await queries.cancelQueries(boardQuery, { silent: true, revert: false });
    await queries.prefetchQuery({ ...boardQuery, staleTime: 0 });
  }

  const queues = new Map<string, ReturnType<typeof createQueue>>();
  /** One question of a kind at a time, leaving out those given up meanwhile: a held key builds no backlog. */
  function inTurn<Answer>(kind: string, signal: AbortSignal, question: () => Promise<Answer>) {
    const queue = queues.get(kind) ?? createQueue();
    queues.set(kind, queue);
    return queue(() => (signal.aborted ? Promise.reject(signal.reason) : question()));
  }

  /** Follows the home until the returned function is called. */
  const watch = () =>
    backend.subscribe?.((event) => {
      if (event.kind === 'opened') {
        bindDraft(undefined);
        forgetPlace();
        dismissNotice();
      }
      if (event.kind !== 'menu') void reload();
    });

  return { backend, queries, boardQuery, reload, inTurn, watch };
}
