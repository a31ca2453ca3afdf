import { useCallback } from 'react';
import { useClient, useLocalBoard } from '../../state/context';
import { attempt, dismissNotice } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';

/** A board that cannot ask Hermes has no status, and no `ask`. */
export function useHermes() {
  const { reload } = useClient();
  const local = useLocalBoard();
  const { data, refetch } = useBoardQuery(['hermes'], async () => local?.hermesStatus({}) ?? null);

  // A failure leaves the board's stamp as it is, so the status is fetched anew.
  const ask = useCallback(
    (ifDue: boolean) => {
      if (!ifDue) dismissNotice();
      const answered = local?.askHermes({ ifDue }).then(reload);
      attempt(Promise.all([answered?.then(() => refetch()), refetch()]));
    },
    [local, reload, refetch],
  );
  return { status: data ?? undefined, ask: local && ask };
}
