import { Fragment } from 'react';
import type { ListingPlan } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { Names } from '../../ui/Few';
import { Notice } from '../../ui/Notice';

export function ListingPlanDetails({ plan }: { plan: ListingPlan }) {
  const { t } = useWording();
  const { runsProgram, target, folder, names, unset, line } = plan;
  const facts = [
    { label: t('servers.dialog.folder'), names: folder === undefined ? [] : [folder] },
    { label: t(runsProgram ? 'servers.dialog.variables' : 'servers.dialog.headers'), names },
  ].filter((fact) => fact.names.length > 0);
  return (
    <>
      <div className="tb-stack">
        <p>{t(runsProgram ? 'servers.dialog.program' : 'servers.dialog.address')}</p>
        <p className="tb-card tb-listing-target">
          {target.map((word, at) => (
            <Fragment key={at}>
              <code>{word}</code>{' '}
            </Fragment>
          ))}
        </p>
        <p className="tb-soft">
          {plan.hidesSomething && t('servers.dialog.hidden')} {line !== undefined && t('servers.dialog.line', { line })}
        </p>
      </div>
      {facts.length > 0 && (
        <dl className="tb-server-facts">
          {facts.map(({ label, names: values }) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>
                <Names names={values} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
      {plan.proxy && <Notice tone="quiet">{t('servers.dialog.proxy', { proxy: plan.proxy })}</Notice>}
      {plan.sendsLogin && <Notice tone="quiet">{t('servers.dialog.login')}</Notice>}
      {unset.length > 0 && (
        <Notice tone="warning">{t('servers.dialog.unset', { names: unset, count: unset.length })}</Notice>
      )}
    </>
  );
}
