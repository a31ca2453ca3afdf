import { useWording } from '../../i18n';
import { useBoardQuery } from '../../state/queries';
import { Badge } from '../../ui/controls';

/**
 * Query options for the plugin's record and open questions. Those files do not move the board's stamp, so that a new
 * entry reloads nothing else, and their queries must poll.
 */
export const LIVE = { refetchInterval: 2000, refetchOnMount: 'always' } as const;

export const useQuestions = () => useBoardQuery(['openQuestions'], (api) => api.openQuestions({}), LIVE);

/** How many calls wait for an answer, in any profile. */
export function useWaitingCount(): number {
  const { questions = [], elsewhere = [] } = useQuestions().data ?? {};
  return elsewhere.reduce((sum, { count }) => sum + count, questions.length);
}

export function WaitingCount() {
  const { t } = useWording();
  const count = useWaitingCount();
  return count > 0 && <Badge tone="warning">{t('activity.waiting', { count })}</Badge>;
}
