import { useQuery } from '@tanstack/react-query';
import { memo, useEffect } from 'react';
import type { Draft } from '../../shared/contract/intents';
import { useClient } from './context';
import { useDraft, useDraftAfterTick } from './draft';
import { attempt } from './notice';
import { PreviewAhead, useKeepPreviewCurrent } from './preview';

const POLL_MS = 2000;
/** Longer than the time between the clicks of someone who ticks several boxes in a row. */
const REST_MS = 300;

/**
 * Polls the board for changes on disk, keeps the preview and the resting draft current, and has the main process store
 * the draft. Mount it once; it draws nothing.
 */
export function Sync() {
  const drawn = useDraftAfterTick(({ draft, file }) => ({ draft, file }));
  return (
    <>
      <SyncDraft {...drawn} />
      <PreviewAhead />
    </>
  );
}

const SyncDraft = memo(function SyncDraft({ draft, file }: { draft: Draft; file?: string }) {
  const { backend, boardQuery } = useClient();

  // react-query pauses this polling while the page is hidden.
  useQuery({ ...boardQuery, staleTime: 0, refetchInterval: POLL_MS, notifyOnChangeProps: [] });

  useKeepPreviewCurrent(draft, file);

  useEffect(() => {
    const timer = setTimeout(() => useDraft.setState({ resting: draft }), REST_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  useEffect(() => {
    if (file && backend.shell) attempt(backend.shell.keepDraft({ draft }));
  }, [backend, file, draft]);

  return null;
});
