import type { ListingApi } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { notify } from '../../state/notice';
import { Dialog } from '../../ui/Dialog';
import { Notice } from '../../ui/Notice';
import { ListingPlanDetails } from './ListingPlanDetails';
import { useListing, type ListingResult } from './useListing';

/** Shows what listing a server would do, and does it once the user agrees. Closing the dialog ends the server. */
export function ListingDialog({ api, server, onClose }: { api: ListingApi; server: string; onClose: () => void }) {
  const { t, rich } = useWording();
  const { plans, planAgain, run, running, results } = useListing(api, [server]);
  const planned = plans?.get(server);
  if (!planned) return null;

  function finish(result: ListingResult | undefined) {
    if (result?.kind !== 'listed') return void planAgain();
    notify({
      tone: 'good',
      message: { id: 'servers.listed', values: { server, count: result.count } },
      details: result.skipped > 0 ? [{ id: 'servers.skipped', values: { count: result.skipped } }] : [],
    });
    onClose();
  }

  const plan = planned.kind === 'planned' ? planned : undefined;
  const failure = [planned, results.get(server)].find((result) => result?.kind === 'failed');
  const confirm = plan && {
    label: t(plan.runsProgram ? 'servers.dialog.run' : 'servers.dialog.connect'),
    disabled: running !== undefined,
    onClick: () => run([server], { onSuccess: (found) => finish(found.get(server)) }),
  };
  const status = (
    <p className="tb-soft tb-listing-status" role="status">
      {running !== undefined && plan && t('servers.dialog.waiting', { server, seconds: plan.seconds })}
    </p>
  );

  return (
    <Dialog title={t('servers.dialog.title', { server })} onClose={onClose} status={status} confirm={confirm}>
      {failure && (
        <Notice tone="danger" role="alert">
          {rich(failure.message)}
        </Notice>
      )}
      {plan && (
        <>
          <p>{t(plan.runsProgram ? 'servers.dialog.program' : 'servers.dialog.address')}</p>
          <ListingPlanDetails api={api} server={server} plan={plan} />
        </>
      )}
    </Dialog>
  );
}
