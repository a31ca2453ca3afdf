import { useCallback } from 'react';
import { useClient } from '../../state/context';
import { attempt, dismissNotice } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';

export function useHermes() {
  const { backend, reload } = useClient();
  const { data, refetch } = useBoardQuery(['hermes'], (board) => board.hermesStatus({}));

  // A failure leaves the board's stamp as it is, so the status is fetched anew.
  const ask = useCallback(
    (ifDue: boolean) => {
      if (!ifDue) dismissNotice();
      const answered = backend.board.askHermes({ ifDue }).then(reload);
      attempt(Promise.all([answered.then(() => refetch()), refetch()]));
    },
    [backend, reload, refetch],
  );
  return { status: data ?? undefined, ask };
}
