import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useClient } from './context';
import { useDraft } from './draft';
import { attempt } from './notice';
import { adoptAnswer, usePreview } from './queries';

const POLL_MS = 2000;

/**
 * Polls the board for changes on disk, takes the pinned draft from each preview, and has the main process store the
 * draft. Mount it once; it draws nothing.
 */
export function Sync() {
  const client = useClient();
  const { backend, boardQuery } = client;
  const { answer, draft, isCurrent } = usePreview();
  const file = useDraft((state) => state.file);
  const isSaving = useDraft((state) => state.isSaving);

  // react-query pauses this polling while the page is hidden.
  useQuery({ ...boardQuery, staleTime: 0, refetchInterval: POLL_MS, notifyOnChangeProps: [] });

  useEffect(() => {
    // A missing config.yaml reads as an empty one and most likely comes back soon, so the draft is not pinned to it.
    if (answer?.board.exists && isCurrent && draft === useDraft.getState().draft) adoptAnswer(client, answer);
  }, [client, answer, draft, isCurrent, isSaving]);

  useEffect(() => {
    if (file && backend.shell) attempt(backend.shell.keepDraft({ draft }));
  }, [backend, file, draft]);

  return null;
}
