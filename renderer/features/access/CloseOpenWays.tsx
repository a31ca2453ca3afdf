import { useMutation } from '@tanstack/react-query';
import type { Audit } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { useDraft } from '../../state/draft';
import { notify } from '../../state/notice';
import { reviewWith } from '../../state/view';
import { Button } from '../../ui/controls';

/**
 * A button that opens one review to close every open way in, in all profiles. It is hidden when the only open way is in
 * the open profile, because the side pane has a button for that.
 */
export function CloseOpenWays({ audit }: { audit: Audit }) {
  const { t } = useWording();
  const { board } = useBackend();
  const closing = useMutation({
    mutationFn: () => board.closeOpenWays({ draft: useDraft.getState().draft }),
    onSuccess({ here, otherProfiles }) {
      if (here.length + otherProfiles.length > 0) reviewWith({ first: [], last: here, otherProfiles });
      else notify({ tone: 'warning', message: { id: 'profiles.close.nothing' } });
    },
  });
  const open = audit.entries.filter(({ alarm }) => alarm);
  if (open.length <= 1 && open.every(({ isInOpenProfile }) => isInOpenProfile)) return null;
  return (
    <Button disabled={closing.isPending} onClick={() => closing.mutate()}>
      {t('profiles.close', { count: open.length })}
    </Button>
  );
}
