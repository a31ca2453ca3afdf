import type { Power } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useRestingDraft } from '../../state/draft';
import { useBoardQuery } from '../../state/queries';
import { useView } from '../../state/view';

export const ACCESS_PAGE = 'access';

/** Other profiles and pairings are not watched, so they are read again while they are on screen. */
const REREAD_MS = 4000;

/** A way in, and one of its powers or else who is admitted. */
export interface PickedCell {
  readonly key: string;
  readonly power?: Power;
}

export function useAudit(isShown = true) {
  const draft = useRestingDraft();
  const { data, dataUpdatedAt } = useBoardQuery(
    ['audit', draft],
    (api) => api.audit({ draft, reread: isShown || useView.getState().page === ACCESS_PAGE }),
    isShown ? { refetchInterval: REREAD_MS, refetchOnMount: 'always' } : undefined,
  );
  return { audit: data, draft, readAt: dataUpdatedAt };
}

export function AlarmCount() {
  const { t } = useWording();
  const count = useAudit(false).audit?.entries.filter(({ alarm }) => alarm === 'danger').length ?? 0;
  return (
    count > 0 && (
      <span className="tb-alarms" title={t('access.alarms', { count })}>
        {count}
      </span>
    )
  );
}
