import { showActivity } from '../app/AccessViews';
import { ACCESS_PAGE, useAudit } from '../features/access';
import { useWaitingCount } from '../features/activity';
import { useProblems } from '../features/findings';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { Chip } from '../ui/controls';

/** The counts of problems, open ways in and waiting calls, shown on every page of the pane. Each one opens its page. */
export function Counts() {
  const { t } = useWording();
  const problems = useProblems();
  const { audit } = useAudit();
  const waiting = useWaitingCount();
  const worst = problems?.some(({ severity }) => severity === 'error') ? 'danger' : 'warning';
  return (
    <>
      {problems && (
        <Chip tone={problems.length > 0 ? worst : 'good'} onClick={() => showPage('findings')}>
          {t('panel.count.findings', { count: problems.length })}
        </Chip>
      )}
      {audit && (
        <Chip tone={audit.tone} title={t(audit.headline)} onClick={() => showPage(ACCESS_PAGE)}>
          {t('access.open-ways', { count: audit.openWays })}
        </Chip>
      )}
      {waiting > 0 && (
        <Chip tone="warning" icon="question" onClick={showActivity}>
          {t('activity.waiting', { count: waiting })}
        </Chip>
      )}
    </>
  );
}
