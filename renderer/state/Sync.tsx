import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useClient } from './context';
import { useDraft } from './draft';
import { attempt } from './notice';
import { useKeepPreviewCurrent } from './preview';

const POLL_MS = 2000;
/** Longer than the time between the clicks of someone who ticks several boxes in a row. */
const REST_MS = 300;

/**
 * Polls the board for changes on disk, keeps the preview and the resting draft current, and has the main process store
 * the draft. Mount it once; it draws nothing.
 */
export function Sync() {
  const { backend, boardQuery } = useClient();
  const draft = useDraft((state) => state.draft);
  const file = useDraft((state) => state.file);

  // react-query pauses this polling while the page is hidden.
  useQuery({ ...boardQuery, staleTime: 0, refetchInterval: POLL_MS, notifyOnChangeProps: [] });

  useKeepPreviewCurrent();

  useEffect(() => {
    const timer = setTimeout(() => useDraft.setState({ resting: draft }), REST_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  useEffect(() => {
    if (file && backend.shell) attempt(backend.shell.keepDraft({ draft }));
  }, [backend, file, draft]);

  return null;
}
