import { useEffect } from 'react';
import { useClient, useLocalBoard } from '../../state/context';
import { attempt } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';

/** A board that cannot ask Hermes has no status, and no `ask`. */
export function useHermes() {
  const { reload } = useClient();
  const local = useLocalBoard();
  const { data, dataUpdatedAt, refetch } = useBoardQuery(['hermes'], async () => local?.hermesStatus({}) ?? null);

  // A click or a save may have started it. A failure leaves the board's stamp as it is.
  const asking = data?.asking;
  useEffect(() => {
    if (local && asking)
      attempt(
        local
          .hermesAnswered({})
          .then(reload)
          .then(() => refetch()),
      );
  }, [asking, dataUpdatedAt, local, reload, refetch]);

  return { status: data ?? undefined, ask: local && (() => attempt(Promise.all([local.askHermes({}), refetch()]))) };
}
