import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { ListingApi } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { attempt, notify } from '../../state/notice';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { ListingPlanDetails } from './ListingPlanDetails';

/** Shows what listing a server would do, and does it on the user's word. Closing it ends the server. */
export function ListingDialog({ api, server, onClose }: { api: ListingApi; server: string; onClose: () => void }) {
  const { t, rich } = useWording();
  // It does not follow the file: what is shown never changes under the pointer.
  const planning = useQuery({ queryKey: ['planListing', server], queryFn: () => api.planListing({ server }) });
  const listing = useMutation({
    async mutationFn(ticket: string) {
      const result = await api.listTools({ server, ticket });
      if (result.kind === 'failed') {
        await planning.refetch();
        return result;
      }
      notify({
        tone: 'good',
        message: { id: 'servers.listed', values: { server, count: result.count } },
        details: result.skipped > 0 ? [{ id: 'servers.skipped', values: { count: result.skipped } }] : [],
      });
      return result;
    },
  });
  useEffect(() => () => attempt(api.cancelListing({})), [api]);

  if (!planning.data) return null;
  const plan = planning.data.kind === 'planned' ? planning.data : undefined;
  const failure = [planning.data, listing.data].find((result) => result?.kind === 'failed');
  const confirm = plan && {
    label: t(plan.runsProgram ? 'servers.dialog.run' : 'servers.dialog.connect'),
    disabled: listing.isPending,
    onClick: () => listing.mutate(plan.ticket, { onSuccess: ({ kind }) => kind === 'listed' && onClose() }),
  };
  const status = (
    <p className="tb-soft tb-listing-status" role="status">
      {listing.isPending && plan && t('servers.dialog.waiting', { seconds: plan.seconds })}
    </p>
  );

  return (
    <Dialog title={t('servers.dialog.title', { server })} onClose={onClose} status={status} confirm={confirm}>
      {failure && (
        <Notice tone="danger" role="alert">
          {rich(failure.message)}
        </Notice>
      )}
      {plan && <ListingPlanDetails plan={plan} />}
    </Dialog>
  );
}
