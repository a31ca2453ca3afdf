import { useState } from 'react';
import type { ListingApi, ServerView } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { notify } from '../../state/notice';
import { Badge, Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { toggled } from '../../ui/lists';
import { Notice } from '../../ui/Notice';
import { ListingPlanDetails } from './ListingPlanDetails';
import { useListing, type ListingResult } from './useListing';

interface ListAllDialogProps {
  api: ListingApi;
  /** The servers as they were when the dialog opened. */
  servers: readonly ServerView[];
  onClose: () => void;
}

/**
 * Asks once for consent to list the tools of several servers. A server that is switched off starts unticked, as the
 * user may distrust it.
 */
export function ListAllDialog({ api, servers, onClose }: ListAllDialogProps) {
  const { t, rich } = useWording();
  const names = servers.map(({ name }) => name);
  const { plans, run, running, results } = useListing(api, names);
  const [leftOut, setLeftOut] = useState(() =>
    servers.flatMap(({ name, state }) => (state === 'disabled' ? name : [])),
  );
  if (!plans) return null;

  const chosen = names.filter((name) => !leftOut.includes(name));
  const startable = chosen.filter((name) => plans.get(name)?.kind === 'planned');
  const choose = (name: string, on: boolean) => setLeftOut(toggled(leftOut, name, !on));

  function finish(found: ReadonlyMap<string, ListingResult>) {
    const failed = [...found].flatMap(([server, { kind }]) => (kind === 'failed' ? server : []));
    notify({
      tone: failed.length > 0 ? 'warning' : 'good',
      message: { id: 'servers.all.done', values: { listed: found.size - failed.length, count: found.size } },
      details: failed.length > 0 ? [{ id: 'servers.all.failed', values: { servers: failed } }] : [],
    });
    onClose();
  }

  const current = running === undefined ? undefined : plans.get(running);
  const status = (
    <p className="tb-soft tb-listing-status" role="status">
      {current?.kind === 'planned' && t('servers.dialog.waiting', { server: running ?? '', seconds: current.seconds })}
    </p>
  );
  const confirm = {
    label: t('servers.all.run', { count: startable.length }),
    disabled: running !== undefined || startable.length === 0,
    onClick: () => run(chosen, { onSuccess: finish }),
  };

  return (
    <Dialog title={t('servers.all.title')} onClose={onClose} status={status} confirm={confirm}>
      <p>{t('servers.all.intro')}</p>
      {[...plans].map(([server, plan]) => {
        const result = results.get(server);
        const failure = [plan, result].find((each) => each?.kind === 'failed');
        return (
          <div key={server} className="tb-card tb-stack tb-listing-server" role="group" aria-label={server}>
            <div className="tb-cluster">
              <Checkbox
                checked={startable.includes(server)}
                disabled={running !== undefined || plan.kind === 'failed'}
                onChange={(on) => choose(server, on)}
              >
                <strong>{server}</strong>
              </Checkbox>
              {result?.kind === 'listed' && <Badge tone="good">{t('ui.tools', { count: result.count })}</Badge>}
            </div>
            {plan.kind === 'planned' && <ListingPlanDetails api={api} server={server} plan={plan} />}
            {failure && <Notice tone="danger">{rich(failure.message)}</Notice>}
          </div>
        );
      })}
    </Dialog>
  );
}
