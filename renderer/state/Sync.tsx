import { useEffect, useRef } from 'react';
import { useClient } from './context';
import { judge, useDraft } from './draft';
import { attempt } from './notice';
import { prefetchPreview, useCapabilities, usePreview } from './queries';

/** Keeps the draft, the board and the main process in step. Mount it once; it draws nothing. */
export function Sync() {
  const client = useClient();
  const { backend, reload } = client;
  const { answer, draft, isCurrent, isDirty } = usePreview();
  const file = useDraft((state) => state.file);

  // The board works while the change is being drawn.
  useEffect(() => useDraft.subscribe((state) => void prefetchPreview(client, state.draft)), [client]);

  useEffect(() => {
    if (answer && isCurrent) judge(draft, answer.preview.refusals);
  }, [answer, draft, isCurrent]);

  useEffect(() => {
    if (file && backend.shell) attempt(backend.shell.keepDraft({ draft: isDirty ? draft : [] }));
  }, [backend, file, draft, isDirty]);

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
