// The preview is asked for in one place, `useKeepPreviewCurrent`, and read from a store everywhere else. A click
// therefore draws only what depends on the draft, and the board's answer draws the rest once.
import { replaceEqualDeep, useQuery } from '@tanstack/react-query';
import { useLayoutEffect } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { BoardApi } from '../../shared/contract/board';
import type { Draft } from '../../shared/contract/intents';
import type { StampedView } from '../../shared/contract/matrix';
import type { Preview } from '../../shared/contract/views';
import { useAim } from './aim';
import type { AnsweredDraft, Client } from './client';
import { useClient } from './context';
import { adoptPinnedDraft, useDraft } from './draft';
import { useParts } from './parts';
import { queryFor } from './queries';

/** The latest preview. After a click it belongs to an earlier draft, until the board has answered. */
export const usePreview = () => useStore(useClient().latestPreview);

/** Whether the latest preview belongs to the current draft. */
export function useIsPreviewCurrent() {
  const answered = usePreview()?.draft;
  return useDraft(({ draft }) => draft === answered);
}

/**
 * Adds the columns that the board left out because the `previous` preview has them. All its other unchanged objects are
 * reused too, so React does not draw again what a click left alone.
 */
function completed(answer: Preview, previous: Preview | undefined): Preview {
  const known = { ...previous?.columns, ...answer.columns };
  const columns = Object.fromEntries(Object.keys(answer.stamps).map((key) => [key, known[key]!]));
  return replaceEqualDeep(previous, { ...answer, columns });
}

/** The query's answer is `null` while the page has yet to catch up with the file that the board read. */
const previewQuery = (
  client: Client,
  loaded: StampedView | undefined,
  { isAhead, ...question }: Parameters<BoardApi['preview']>[0],
) => ({
  ...queryFor(client, loaded, ['preview', question], async (api, board) => {
    const previous = client.latestPreview.getState()?.preview;
    const answer = await api.preview({ ...question, isAhead, since: previous?.stamps });
    return answer?.layout === board.layout ? { board, preview: completed(answer, previous) } : null;
  }),
  structuralSharing: false,
  placeholderData: undefined,
});

/** Asks for the preview of each new draft, and replaces that draft with the pinned one that the board returns. */
export function useKeepPreviewCurrent(draft: Draft, file: string | undefined) {
  const client = useClient();
  const loaded = useQuery(client.boardQuery).data;
  const parts = useParts((state) => state.added);
  const isSaving = useDraft((state) => state.isSaving);
  // Just after another config is opened, the draft can still be that of the one before.
  const isOwnFile = loaded?.view.place.configPath === file;
  const { data } = useQuery(previewQuery(client, isOwnFile ? loaded : undefined, { draft, parts }));

  useLayoutEffect(() => {
    if (!data || draft !== useDraft.getState().draft) return;
    const { board, preview } = data;
    // A missing config.yaml reads as an empty one and most likely comes back soon, so the draft is not pinned to it.
    if (board.exists) adoptPinnedDraft(preview);
    const answered = preview.refusals.length === 0 ? useDraft.getState().draft : draft;
    // The same preview holds for the pinned draft, which saves a second call.
    if (answered !== draft)
      client.queries.setQueryData(previewQuery(client, loaded, { draft: answered, parts }).queryKey, data);
    const next: AnsweredDraft = { board, preview, draft: answered };
    if (!shallow(next, client.latestPreview.getState())) client.latestPreview.setState(next, true);
  }, [client, loaded, data, draft, parts, isSaving]);
}

/**
 * Asks for the preview of the click that the user aims at. If the click comes, its draft has this query's key, and so
 * finds the answer ready or on its way. It draws nothing.
 */
export function PreviewAhead() {
  const client = useClient();
  const loaded = useQuery(client.boardQuery).data;
  const parts = useParts((state) => state.added);
  const { draft } = useAim();
  const query = previewQuery(client, draft && loaded, { draft: draft ?? [], parts, isAhead: true });
  useQuery({ ...query, notifyOnChangeProps: [], throwOnError: false });
  return null;
}
