import type { Power } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useRestingDraft } from '../../state/draft';
import { useBoardQuery } from '../../state/queries';

export const ACCESS_PAGE = 'access';

/** Other profiles and pairings are not watched, so they are read again this often. */
const REREAD_MS = 4000;

/** A way in, and one of its powers or else who is admitted. */
export interface PickedCell {
  readonly key: string;
  readonly power?: Power;
}

/** A number that changes when a file of any profile does. */
function useProfilesStamp(): number | undefined {
  const { data } = useBoardQuery(['profilesStamp'], (api) => api.profilesStamp({}), {
    refetchInterval: REREAD_MS,
    refetchOnMount: 'always',
  });
  return data;
}

/** Every way in, as it is once the draft is saved. A click reads no file for it. */
export function useAudit() {
  const draft = useRestingDraft();
  const stamp = useProfilesStamp();
  const { data } = useBoardQuery(['audit', draft, stamp], (api) => api.audit({ draft }));
  return { audit: data, draft, stamp };
}

export function AlarmCount() {
  const { t } = useWording();
  const { openWays: count = 0, tone } = useAudit().audit ?? {};
  return (
    count > 0 && (
      <span className="tb-alarms" data-tone={tone} title={t('access.alarms', { count })}>
        {count}
      </span>
    )
  );
}
