import { queryOptions, replaceEqualDeep, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { BoardApi } from '../../shared/contract/board';
import type { Draft } from '../../shared/contract/intents';
import type { StampedView } from '../../shared/contract/matrix';
import type { Preview, ReadyBoard } from '../../shared/contract/views';
import type { Client } from './client';
import { useClient } from './context';
import { adoptPinnedDraft, useDraft } from './draft';
import { useParts } from './parts';

export const useBoard = () => useQuery(useClient().boardQuery).data?.view;

type Key = readonly [kind: string, ...rest: unknown[]];
type Question<Answer> = (api: BoardApi, board: ReadyBoard) => Promise<Answer>;

function queryFor<Answer>(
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
  options?: Pick<UseQueryOptions<Answer>, 'structuralSharing' | 'refetchInterval' | 'refetchOnMount'>,
) {
  const client = useClient();
  const loaded = useQuery(client.boardQuery).data;
  return useQuery<Answer>({ ...options, ...queryFor(client, loaded, key, question) });
}

/** `useBoardQuery` for a single call of the board. The call's name and argument are the query's key. */
export function useAnswer<Call extends keyof BoardApi>(call: Call, question: Parameters<BoardApi[Call]>[0]) {
  type Answer = Awaited<ReturnType<BoardApi[Call]>>;
  return useBoardQuery([call, question], (api) => api[call](question as never) as Promise<Answer>).data;
}

export const useCurrentDraft = () => useDraft((state) => state.draft);

/** A preview, with the board and the draft that it was asked for. */
export interface AnsweredDraft {
  readonly board: ReadyBoard;
  readonly preview: Preview;
  readonly draft: Draft;
}

/**
 * The previous preview. The next one reuses its unchanged objects, so React does not draw again what a click left
 * alone.
 */
let lastPreview: Preview | null = null;

const previewQuery = (
  client: Client,
  loaded: StampedView | undefined,
  question: Parameters<BoardApi['preview']>[0],
) => ({
  ...queryFor(client, loaded, ['preview', question], async (api, board): Promise<AnsweredDraft | null> => {
    const answer = await api.preview(question);
    const preview = (lastPreview = replaceEqualDeep(lastPreview, answer));
    return preview?.layout === board.layout ? { board, preview, draft: question.draft } : null;
  }),
  structuralSharing: false,
});

/**
 * Replaces the draft with the pinned draft of this preview. The same preview holds for the pinned draft, so it is put
 * in the cache, which saves a second call.
 */
export function adoptAnswer(client: Client, answer: AnsweredDraft) {
  const { draft, refusals } = answer.preview;
  const loaded = client.queries.getQueryData(client.boardQuery.queryKey);
  const { queryKey } = previewQuery(client, loaded, {
    draft,
    parts: useParts.getState().added,
  });
  if (refusals.length === 0 && !client.queries.getQueryData(queryKey))
    client.queries.setQueryData(queryKey, { ...answer, draft });
  adoptPinnedDraft(answer.preview);
}

/** The latest preview. Its answer is `null` while the board has yet to catch up with the file. */
export function usePreview() {
  const client = useClient();
  const question = { draft: useCurrentDraft(), parts: useParts((state) => state.added) };
  const { data, isPlaceholderData } = useQuery(previewQuery(client, useQuery(client.boardQuery).data, question));
  return {
    answer: data,
    draft: question.draft,
    /** False while `answer` still belongs to an earlier draft or an earlier state of the file. */
    isCurrent: Boolean(data) && !isPlaceholderData,
    isDirty: question.draft.length > 0,
  };
}

/**
 * The draft of the latest preview. A question that uses it, such as the why pane's, is sent only after the matrix has
 * its own answer, and so never delays the matrix.
 */
export function useAnsweredDraft() {
  const { answer, draft } = usePreview();
  return answer?.preview.draft ?? draft;
}

export const useCapabilities = () => useAnswer('capabilities', {});
