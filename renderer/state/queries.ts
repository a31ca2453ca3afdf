import { queryOptions, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { useStore } from 'zustand';
import type { BoardApi } from '../../shared/contract/board';
import type { StampedView } from '../../shared/contract/matrix';
import type { ReadyBoard } from '../../shared/contract/views';
import type { Client } from './client';
import { useClient } from './context';
import { useDraft } from './draft';

export const useBoard = () => useQuery(useClient().boardQuery).data?.view;

type Key = readonly [kind: string, ...rest: unknown[]];
type Question<Answer> = (api: BoardApi, board: ReadyBoard) => Promise<Answer>;

/** The query for a question about the config that the board has `loaded`. */
export function queryFor<Answer>(
  { backend, inTurn }: Client,
  loaded: StampedView | undefined,
  key: Key,
  question: Question<Answer>,
) {
  const board = loaded?.view.kind === 'ready' ? loaded.view : undefined;
  return queryOptions<Answer>({
    queryKey: [...key, loaded?.stamp],
    queryFn: ({ signal }) => inTurn(key[0], signal, () => question(backend.board, board!)),
    enabled: board !== undefined,
  });
}

/**
 * Asks the board something about the config that it loaded last, and again after each change.
 * The previous answer stays until the new one is there.
 */
export function useBoardQuery<Answer>(
  key: Key,
  question: Question<Answer>,
  options?: Pick<UseQueryOptions<Answer>, 'structuralSharing' | 'refetchInterval' | 'refetchOnMount' | 'enabled'>,
) {
  const client = useClient();
  const loaded = useQuery(client.boardQuery).data;
  // The first preview goes before every other question, since the matrix is what the user is waiting for.
  const hasPreview = useStore(client.latestPreview, Boolean);
  const query = queryFor(client, hasPreview ? loaded : undefined, key, question);
  return useQuery<Answer>({ ...query, ...options, enabled: query.enabled && options?.enabled });
}

/** `useBoardQuery` for a single call of the board. The call's name and argument are the query's key. */
export function useAnswer<Call extends keyof BoardApi>(call: Call, question: Parameters<BoardApi[Call]>[0]) {
  type Answer = Awaited<ReturnType<BoardApi[Call]>>;
  return useBoardQuery([call, question], (api) => api[call](question as never) as Promise<Answer>).data;
}

export const useCurrentDraft = () => useDraft((state) => state.draft);

export const useCapabilities = () => useAnswer('capabilities', {});
