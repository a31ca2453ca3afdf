import { ACCESS_PAGE, useAudit } from '../features/access';
import { useProblems } from '../features/findings';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { Chip } from '../ui/controls';

/** What needs a look, on every page of the pane. Each count leads to its page. */
export function Counts() {
  const { t } = useWording();
  const problems = useProblems();
  const open = useAudit(false).audit?.entries.filter(({ alarm }) => alarm === 'danger').length;
  const worst = problems?.some(({ severity }) => severity === 'error') ? 'danger' : 'warning';
  return (
    <>
      {problems && (
        <Chip tone={problems.length > 0 ? worst : 'good'} onClick={() => showPage('findings')}>
          {t('panel.count.findings', { count: problems.length })}
        </Chip>
      )}
      {open !== undefined && (
        <Chip
          tone={open > 0 ? 'danger' : 'good'}
          title={t('access.alarms', { count: open })}
          onClick={() => showPage(ACCESS_PAGE)}
        >
          {t('panel.count.open', { count: open })}
        </Chip>
      )}
    </>
  );
}
