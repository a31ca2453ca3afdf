import { useEffect, useRef } from 'react';
import { useClient } from './context';
import { useDraft } from './draft';
import { attempt } from './notice';
import { adoptAnswer, useCapabilities, usePreview } from './queries';

/** Keeps the draft, the board and the main process in step. Mount it once; it draws nothing. */
export function Sync() {
  const client = useClient();
  const { backend, reload } = client;
  const { answer, draft, isCurrent } = usePreview();
  const file = useDraft((state) => state.file);
  const isSaving = useDraft((state) => state.isSaving);

  useEffect(() => {
    // A missing file reads as an empty one, and is most likely about to come back.
    if (answer?.board.exists && isCurrent && draft === useDraft.getState().draft) adoptAnswer(client, answer);
  }, [client, answer, draft, isCurrent, isSaving]);

  useEffect(() => {
    if (file && backend.shell) attempt(backend.shell.keepDraft({ draft }));
  }, [backend, file, draft]);

  const boardIsOutdated = answer === null;
  useEffect(() => {
    if (boardIsOutdated) void reload();
  }, [boardIsOutdated, reload]);

  const statuses = useCapabilities()
    ?.map(({ id, status }) => `${id} ${status}`)
    .join();
  const lastStatuses = useRef(statuses);
  useEffect(() => {
    if (lastStatuses.current !== undefined && lastStatuses.current !== statuses) void reload();
    lastStatuses.current = statuses;
  }, [statuses, reload]);

  return null;
}
