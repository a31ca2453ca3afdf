import type { Power } from '../../../shared/contract/access';
import { useRestingDraft } from '../../state/draft';
import { useProfilesStamp } from '../../state/profiles';
import { useBoardQuery } from '../../state/queries';

export const ACCESS_PAGE = 'access';

/**
 * A cell of the Access table: the key of a way in, and one of its powers. Without a power it is the cell that says who
 * is admitted.
 */
export interface PickedCell {
  readonly key: string;
  readonly power?: Power;
}

/**
 * Every way in, as it will be once the draft is saved. The board reads no file for this after a click, only when a
 * profile's files change.
 */
export function useAudit() {
  const draft = useRestingDraft();
  const stamp = useProfilesStamp();
  const { data } = useBoardQuery(['audit', draft, stamp], (api) => api.audit({ draft }));
  return { audit: data, draft, stamp };
}
