import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { SaveSummary } from '../../../shared/contract/history';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { notify } from '../../state/notice';
import { useAnswer } from '../../state/queries';
import { Button } from '../../ui/controls';
import { Diff } from '../../ui/Diff';
import { Effects } from '../../ui/Effects';
import { Page } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { DriftSection, goBackBy } from './Drift';
import { Prompts } from './Prompts';

export function HistoryPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const history = useAnswer('history', {});
  return (
    <Page title={t('history.title')} intro={t(history?.saves.length === 0 ? 'history.empty' : 'history.intro')}>
      <DriftSection board={board} />
      {history && history.damaged.length > 0 && (
        <Notice tone="quiet">{t('history.damaged', { count: history.damaged.length })}</Notice>
      )}
      {history?.saves.map((save) => (
        <Save key={save.id} save={save} board={board} />
      ))}
    </Page>
  );
}

function Save({ save: { id, savedAt, label, effects, prompts }, board }: { save: SaveSummary; board: ReadyBoard }) {
  const { t } = useWording();
  const backend = useBackend();
  const titleId = useId();
  const [showsDiff, setShowsDiff] = useState(false);
  const restore = useMutation({
    mutationFn: () => backend.board.savedChange({ id }),
    onSuccess(detail) {
      if (detail?.restore) goBackBy(backend, detail.restore);
      else notify({ tone: 'quiet', message: { id: detail ? 'history.alreadySo' : 'history.unreadable' } });
    },
  });
  return (
    <article className="tb-stack">
      <div className="tb-cluster tb-title-row">
        <h3 id={titleId}>
          <strong>{t('history.when', { time: Date.parse(savedAt) })}</strong>
        </h3>
        {label && <span className="tb-soft">{t(label)}</span>}
        <Button
          variant="quiet"
          aria-describedby={titleId}
          aria-expanded={showsDiff}
          onClick={() => setShowsDiff(!showsDiff)}
        >
          {t(showsDiff ? 'history.hideDiff' : 'history.showDiff')}
        </Button>
        <Button aria-describedby={titleId} onClick={() => restore.mutate()}>
          {t('history.restore')}
        </Button>
      </div>
      <Effects effects={effects} board={board} isPast />
      <Prompts prompts={prompts} />
      {showsDiff && <SavedDiff id={id} />}
    </article>
  );
}

function SavedDiff({ id }: { id: string }) {
  const { t } = useWording();
  const detail = useAnswer('savedChange', { id });
  if (detail === null) return <p className="tb-soft">{t('history.unreadable')}</p>;
  return detail && <Diff diff={detail.diff} />;
}
