import { useCallback } from 'react';
import { useClient } from '../../state/context';
import { attempt, dismissNotice } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';

export function useHermes() {
  const { backend, reload } = useClient();
  const { data, refetch } = useBoardQuery(['hermes'], (board) => board.hermesStatus({}));

  // If asking fails, the board's stamp does not move and no query runs again by itself, so the status is fetched by
  // hand.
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
