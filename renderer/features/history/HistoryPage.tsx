import { useMutation } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { SaveSummary } from '../../../shared/contract/history';
import type { ReadyBoard } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { notify } from '../../state/notice';
import { useAnswer } from '../../state/queries';
import { Button } from '../../ui/controls';
import { Diff } from '../../ui/Diff';
import { Effects } from '../../ui/Effects';
import { headlineOf } from '../../ui/Headline';
import { Page } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { DriftSection, goBackBy } from './Drift';
import './history.css';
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

const MOST_SETTINGS = 3;

/**
 * The title of a save in History: what it changed, and for whom. A save with no effect on any column is named after the
 * settings that it wrote.
 */
function titleOf({ effects, settings }: SaveSummary, board: ReadyBoard): Message[] {
  if (effects.length > 0 || settings.length === 0) return headlineOf(effects, board, true);
  const names = settings.slice(0, MOST_SETTINGS).map((name): Message => ({ id: 'name', values: { name } }));
  const rest = settings.length - names.length;
  if (rest > 0) names.push({ id: 'ui.more', values: { count: rest } });
  return [{ id: 'history.settings', values: { names } }];
}

function Save({ save, board }: { save: SaveSummary; board: ReadyBoard }) {
  const { id, savedAt, label, effects, prompts } = save;
  const { t, rich } = useWording();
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
    <article className="tb-card tb-stack tb-save">
      <h3 id={titleId}>
        {titleOf(save, board).map((sentence, at) => (
          <span key={at}>{rich(sentence)} </span>
        ))}
      </h3>
      <Prompts prompts={prompts} />
      <div className="tb-cluster">
        <span className="tb-soft tb-save-time">
          {t('history.when', { time: Date.parse(savedAt) })}
          {label && ` · ${t(label)}`}
        </span>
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
      {showsDiff && <Effects effects={effects} board={board} isPast />}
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
