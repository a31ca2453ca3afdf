import { keepPreviousData, MutationCache, notifyManager, QueryClient, queryOptions } from '@tanstack/react-query';
import { createStore } from 'zustand';
import type { Backend } from '../../shared/contract/backend';
import type { Draft } from '../../shared/contract/intents';
import type { StampedView } from '../../shared/contract/matrix';
import type { Preview, ReadyBoard } from '../../shared/contract/views';
import { createQueue } from '../../shared/host/queue';
import { bindDraft, useDraft } from './draft';
import { dismissNotice } from './notice';
import { forgetPlace } from './view';

// By default react-query passes an answer on with a timer, and a frame would be drawn without the answer first. A
// microtask runs before that frame.
notifyManager.setScheduler(queueMicrotask);

/** A preview, with the board and the draft that it was asked for. */
export interface AnsweredDraft {
  readonly board: ReadyBoard;
  readonly preview: Preview;
  readonly draft: Draft;
}

export type Client = ReturnType<typeof createClient>;

/**
 * Creates the page's cache of the board's answers. Call it once for each Backend, outside React, so that the cache
 * outlives a side panel that is unmounted.
 */
export function createClient(backend: Backend) {
  const queries = new QueryClient({
    // Every mutation reloads the board. The mutation's own `onSuccess` runs after that reload, so it sees the board as
    // the mutation left it.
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

  // A preview is often there a moment before a component asks for it, and must not be thrown away in between.
  queries.setQueryDefaults(['preview'], { gcTime: 2000 });

  /**
   * The one way in which the renderer learns that the home changed. `look` returns a new stamp, and every other query
   * runs again because the stamp is in its key.
   */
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

  /** Has the board look for changes on disk now, without waiting for the next poll. */
  async function reload() {
    await queries.cancelQueries(boardQuery, { silent: true, revert: false });
    await queries.prefetchQuery({ ...boardQuery, staleTime: 0 });
  }

  const queues = new Map<string, ReturnType<typeof createQueue>>();
  /**
   * Sends the questions of one kind to the board one at a time, and skips those that were cancelled while they waited.
   * Holding a key down therefore builds no backlog.
   */
  function inTurn<Answer>(kind: string, signal: AbortSignal, question: () => Promise<Answer>) {
    const queue = queues.get(kind) ?? createQueue();
    queues.set(kind, queue);
    return queue(() => (signal.aborted ? Promise.reject(signal.reason) : question()));
  }

  /** Reloads whenever the main process reports a change or another config, until the returned function is called. */
  const watch = () =>
    backend.subscribe?.((event) => {
      if (event.kind === 'opened') {
        bindDraft(undefined);
        forgetPlace();
        dismissNotice();
      }
      if (event.kind !== 'menu') void reload();
    });

  const latestPreview = createStore<AnsweredDraft | undefined>(() => undefined);

  return { backend, queries, boardQuery, latestPreview, reload, inTurn, watch };
}
