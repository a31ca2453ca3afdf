import { useMutation } from '@tanstack/react-query';
import { Fragment } from 'react';
import type { LaunchDetails, ListingApi, ListingPlan } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';

interface ListingPlanDetailsProps {
  api: ListingApi;
  server: string;
  plan: ListingPlan;
}

/** What listing one server would run or contact. Its arguments may hold a password, so only a click fetches them. */
export function ListingPlanDetails({ api, server, plan }: ListingPlanDetailsProps) {
  const { t } = useWording();
  const { runsProgram, unset, line } = plan;
  const opening = useMutation({ gcTime: 0, mutationFn: () => api.openLaunch({ server }) });
  const details = opening.data;
  const kind = runsProgram ? 'program' : 'address';
  return (
    <>
      <dl className="tb-server-facts">
        <Fact label={t('servers.dialog.fact.program')} words={[plan.program]} />
        <Fact label={t('servers.dialog.fact.package')} words={[plan.package]} />
        <Fact label={t('servers.dialog.fact.host')} words={[plan.host]} />
        {details && <Details details={details} runsProgram={runsProgram} />}
      </dl>
      <p className="tb-soft">
        <Button variant="link" onClick={() => (details ? opening.reset() : opening.mutate())}>
          {t(details ? 'servers.dialog.hide' : 'servers.dialog.show', { kind })}
        </Button>{' '}
        {details ? line !== undefined && t('servers.dialog.line', { line }) : t('servers.dialog.hidden', { kind })}
      </p>
      {plan.proxy && <Notice tone="quiet">{t('servers.dialog.proxy', { proxy: plan.proxy })}</Notice>}
      {plan.sendsLogin && <Notice tone="quiet">{t('servers.dialog.login')}</Notice>}
      {unset.length > 0 && (
        <Notice tone="warning">{t('servers.dialog.unset', { names: unset, count: unset.length })}</Notice>
      )}
    </>
  );
}

function Details({ details, runsProgram }: { details: LaunchDetails; runsProgram: boolean }) {
  const { t } = useWording();
  return (
    <>
      <Fact
        label={t(runsProgram ? 'servers.dialog.fact.command' : 'servers.dialog.fact.address')}
        words={details.words}
      />
      <Fact label={t('servers.dialog.fact.folder')} words={[details.folder]} />
      <Fact
        label={t(runsProgram ? 'servers.dialog.fact.variables' : 'servers.dialog.fact.headers')}
        words={details.names}
      />
    </>
  );
}

function Fact({ label, words }: { label: string; words: readonly (string | undefined)[] }) {
  if (!words.some(Boolean)) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd className="tb-listing-words">
        {words.map((word, at) => (
          <Fragment key={at}>
            <code>{word}</code>{' '}
          </Fragment>
        ))}
      </dd>
    </>
  );
}
