import { useEffect } from 'react';
import { useClient } from '../../state/context';
import { attempt } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';

/** The side panel's board cannot ask Hermes, so it has no status. */
export function useHermes() {
  const { backend, reload } = useClient();
  const { data, dataUpdatedAt, refetch } = useBoardQuery(['hermes'], async (api) =>
    backend.shell ? api.hermesStatus({}) : null,
  );

  // Whether a click or a save started it, the answer changes the whole board.
  const asking = data?.asking;
  useEffect(() => {
    if (asking) attempt(backend.board.hermesAnswered({}).then(reload));
  }, [asking, dataUpdatedAt, backend, reload]);

  function ask() {
    attempt(backend.board.askHermes({}).then(reload));
    void refetch();
  }
  return { status: data ?? undefined, ask };
}
