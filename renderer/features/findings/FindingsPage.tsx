import { useId } from 'react';
import type { Finding } from '../../../shared/contract/findings';
import type { Draft } from '../../../shared/contract/intents';
import { SEVERITIES } from '../../../shared/contract/options';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useDraft, useRestingDraft } from '../../state/draft';
import { useProfilesWithoutPlugin } from '../../state/profiles';
import { useBoardQuery } from '../../state/queries';
import { Button, ignoringSecondClick } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { Icon } from '../../ui/Icon';
import { Page, Section } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { fileNameOf, shortPath } from '../place';
import { useFixing } from './useFixing';
import './findings.css';

const LOOKS = {
  error: { name: 'alert', tone: 'danger' },
  warning: { name: 'alert', tone: 'warning' },
  note: { name: 'info', tone: 'quiet' },
} as const;
const SHOWN_AT_FIRST = 40;

const isProblem = ({ severity }: Finding) => severity !== 'note';

/** The findings also depend on which other profiles lack the plugin, which the board's stamp does not follow. */
const useFindings = (draft: Draft, withFixes: boolean) =>
  useBoardQuery(['findings', draft, withFixes, useProfilesWithoutPlugin()], (api) =>
    api.findings({ draft, withFixes }),
  );

export const useProblems = () => useFindings(useRestingDraft(), false).data?.filter(isProblem);

export function ProblemCount() {
  const { t } = useWording();
  const count = useProblems()?.length ?? 0;
  return count > 0 && t('ui.findings.hint', { count });
}

export function FindingsPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const draft = useDraft((state) => state.draft);
  const { data: findings, isPlaceholderData } = useFindings(draft, true);
  const applyFix = useFixing(isPlaceholderData ? null : (findings ?? null));
  const groups = Map.groupBy(findings ?? [], ({ severity }) => severity);

  return (
    <Page title={t('ui.page.findings')} intro={t('ui.findings.intro')}>
      {findings && !findings.some(isProblem) && (
        <Notice tone="good" role="status">
          <strong>{t('ui.findings.none')}</strong>
          <p className="tb-soft">{t(draft.length > 0 ? 'ui.findings.none.drafted' : 'ui.findings.none.saved')}</p>
        </Notice>
      )}
      {SEVERITIES.filter((severity) => groups.has(severity)).map((severity) => (
        <Section key={severity} title={t(`ui.findings.${severity}`, { count: groups.get(severity)!.length })}>
          <div className="tb-card tb-findings">
            <Few limit={SHOWN_AT_FIRST}>
              {groups.get(severity)!.map((finding) => (
                <FindingRow key={finding.id} finding={finding} place={board.place} onFix={applyFix} />
              ))}
            </Few>
          </div>
        </Section>
      ))}
    </Page>
  );
}

interface RowProps {
  finding: Finding;
  /** The open config, whose file is shown for a finding that names no file of its own. */
  place: ReadyBoard['place'];
  onFix: (finding: Finding) => void;
}

function FindingRow({ finding, place, onFix }: RowProps) {
  const { code, severity, line, message, fix } = finding;
  const file = shortPath(finding.file ?? fileNameOf(place), place.home);
  const { t, rich } = useWording();
  const messageId = useId();
  return (
    <article className="tb-finding">
      <Icon {...LOOKS[severity]} />
      <div className="tb-finding-text">
        <p id={messageId}>{rich(message)}</p>
        <p className="tb-hint tb-cluster tb-finding-place">
          {line !== undefined && <span>{t('ui.why.line', { file, line })}</span>} <code>{code}</code>
        </p>
      </div>
      {fix && (
        <Button aria-describedby={messageId} onClick={ignoringSecondClick(() => onFix(finding))}>
          <span>{rich(fix.label)}</span>
        </Button>
      )}
    </article>
  );
}
