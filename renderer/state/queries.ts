import { replaceEqualDeep, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import type { BoardApi } from '../../shared/contract/board';
import type { Preview, ReadyBoard } from '../../shared/contract/views';
import { useClient } from './context';
import { useDraft } from './draft';
import { useView } from './view';

export const useBoard = () => useQuery(useClient().boardQuery).data?.view;

/**
 * Asks the board something about the config that it loaded last, and again after each load.
 * The previous answer stays until the new one is there.
 */
export function useBoardQuery<Answer>(
  key: readonly [kind: string, ...rest: unknown[]],
  question: (api: BoardApi, board: ReadyBoard) => Promise<Answer>,
  options?: Pick<UseQueryOptions<Answer>, 'refetchInterval' | 'structuralSharing'>,
) {
  const { backend, boardQuery, inTurn } = useClient();
  const loaded = useQuery(boardQuery).data;
  const board = loaded?.view.kind === 'ready' ? loaded.view : undefined;
  return useQuery<Answer>({
    ...options,
    queryKey: [...key, loaded?.load],
    queryFn: ({ signal }) => inTurn(key[0], signal, () => question(backend.board, board!)),
    enabled: board !== undefined,
  });
}

export const useScenario = () => ({
  draft: useDraft((state) => state.draft),
  whatIf: useView((view) => view.whatIf),
});

/** What a click leaves alone keeps its identity from one preview to the next, and so is not drawn again. */
let lastPreview: Preview | null = null;

/** The latest preview, with the board and the draft that it was made for. */
export function usePreview() {
  const scenario = useScenario();
  const { data, isPlaceholderData } = useBoardQuery(
    ['preview', scenario],
    async (api, board) => {
      const answer = await api.preview(scenario);
      const preview = (lastPreview = replaceEqualDeep(lastPreview, answer));
      return preview?.layout === board.layout ? { board, preview, draft: scenario.draft } : null;
    },
    { structuralSharing: false },
  );
  const isCurrent = Boolean(data) && (!isPlaceholderData || data?.draft === scenario.draft);
  const preview = isCurrent ? data?.preview : undefined;
  return {
    answer: data,
    draft: scenario.draft,
    /** False while the answer is still the one to an earlier draft. */
    isCurrent,
    /** A draft counts as unsaved work until a preview says that it comes to nothing. */
    isDirty: scenario.draft.length > 0 && (!preview || preview.changesAnything || preview.refusals.length > 0),
  };
}

/** For a question beside the matrix: it is asked once the matrix has its own answer, and so never delays that. */
export function useAnsweredScenario() {
  const { answer, draft } = usePreview();
  return { draft: answer?.draft ?? draft, whatIf: useView((view) => view.whatIf) };
}

const POLL_MS = 2000;

/** Polled; react-query pauses that while the page is hidden. */
export function useCapabilities() {
  const whatIf = useView((view) => view.whatIf);
  return useBoardQuery(['capabilities', whatIf], (api) => api.capabilities({ whatIf }), { refetchInterval: POLL_MS })
    .data;
}
