import { useMutation, useQuery } from '@tanstack/react-query';
import { Fragment, useEffect } from 'react';
import type { ListingPlan } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { attempt, notify } from '../../state/notice';
import { Button } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Names } from '../../ui/Few';
import { Notice } from '../../ui/Notice';

/** Shows what listing a server would do, and does it on the user's word. Closing it ends the server. */
export function ListingDialog({ server, onClose }: { server: string; onClose: () => void }) {
  const { t, rich } = useWording();
  const { backend, reload } = useClient();
  // It does not follow the file: what is shown never changes under the pointer.
  const planning = useQuery({
    queryKey: ['planListing', server],
    queryFn: () => backend.board.planListing({ server }),
  });
  const listing = useMutation({
    throwOnError: true,
    async mutationFn(ticket: string) {
      const result = await backend.board.listTools({ server, ticket });
      if (result.kind === 'failed') {
        await planning.refetch();
        return result;
      }
      await reload();
      notify({
        tone: 'good',
        message: { id: 'servers.listed', values: { server, count: result.count } },
        details: result.skipped > 0 ? [{ id: 'servers.skipped', values: { count: result.skipped } }] : [],
      });
      return result;
    },
  });
  useEffect(() => () => attempt(backend.board.cancelListing({})), [backend]);

  if (!planning.data) return null;
  const plan = planning.data.kind === 'planned' ? planning.data : undefined;
  const failure = [planning.data, listing.data].find((result) => result?.kind === 'failed');
  function list(ticket: string) {
    if (!listing.isPending) listing.mutate(ticket, { onSuccess: ({ kind }) => kind === 'listed' && onClose() });
  }

  return (
    <Dialog
      title={t('servers.dialog.title', { server })}
      onClose={onClose}
      buttons={
        <>
          <p className="tb-soft tb-listing-status" role="status">
            {listing.isPending && plan && t('servers.dialog.waiting', { seconds: plan.seconds })}
          </p>
          <Button onClick={onClose}>{t(plan ? 'servers.dialog.cancel' : 'servers.dialog.close')}</Button>
          {plan && (
            <Button variant="primary" aria-disabled={listing.isPending} onClick={() => list(plan.ticket)}>
              {t(plan.runsProgram ? 'servers.dialog.run' : 'servers.dialog.connect')}
            </Button>
          )}
        </>
      }
    >
      {failure && (
        <Notice tone="danger" role="alert">
          {rich(failure.message)}
        </Notice>
      )}
      {plan && <PlanDetails plan={plan} />}
    </Dialog>
  );
}

/** Quotes show where an argument ends, and escapes show the characters that would hide or reorder text. */
const spelt = (word: string) =>
  /^[^\s"\p{C}]+$/u.test(word)
    ? word
    : `"${word.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`).replaceAll('"', '\\"')}"`;

function PlanDetails({ plan }: { plan: ListingPlan }) {
  const { t } = useWording();
  const { runsProgram, target, folder, names, unset, line } = plan;
  return (
    <>
      <div className="tb-stack">
        <p>{t(runsProgram ? 'servers.dialog.program' : 'servers.dialog.address')}</p>
        <p className="tb-listing-target">
          {target.map((word, at) => (
            <Fragment key={at}>
              <code>{spelt(word)}</code>{' '}
            </Fragment>
          ))}
        </p>
        <p className="tb-soft">
          {plan.hidesSomething && t('servers.dialog.hidden')} {line !== undefined && t('servers.dialog.line', { line })}
        </p>
      </div>
      {(folder !== undefined || names.length > 0) && (
        <dl className="tb-server-facts">
          {folder !== undefined && <NamesFact label={t('servers.dialog.folder')} names={[folder]} />}
          {names.length > 0 && (
            <NamesFact label={t(runsProgram ? 'servers.dialog.variables' : 'servers.dialog.headers')} names={names} />
          )}
        </dl>
      )}
      {plan.sendsLogin && <Notice tone="quiet">{t('servers.dialog.login')}</Notice>}
      {unset.length > 0 && (
        <Notice tone="warning">{t('servers.dialog.unset', { names: unset, count: unset.length })}</Notice>
      )}
    </>
  );
}

function NamesFact({ label, names }: { label: string; names: readonly string[] }) {
  return (
    <>
      <dt>{label}</dt>
      <dd>
        <Names names={names.map(spelt)} />
      </dd>
    </>
  );
}
