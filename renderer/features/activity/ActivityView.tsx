import { useState } from 'react';
import type { ActivityFilter } from '../../../shared/contract/activity';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBoardQuery } from '../../state/queries';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import './activity.css';
import { EntryTable } from './EntryTable';
import { Filters } from './Filters';
import { Questions } from './Questions';
import { useLimitOpener } from './useLimitOpener';
import { LIVE } from './useQuestions';

/** How many entries show at first, and how many more each click adds. */
const [FIRST, MORE] = [30, 200];

/** The Activity view: the calls that wait for approval, and below them the record of who tried what. */
export function ActivityView({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  return (
    <div className="tb-stack tb-activity" role="region" aria-label={t('activity.title')} tabIndex={0}>
      <h2 className="tb-unseen">{t('activity.title')}</h2>
      <Questions />
      <Record board={board} />
    </div>
  );
}

function Record({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const [question, setQuestion] = useState<{ filter: ActivityFilter; most: number }>({ filter: {}, most: FIRST });
  const { data: activity, dataUpdatedAt } = useBoardQuery(
    ['activity', question],
    (api) => api.activity(question),
    LIVE,
  );
  const openLimit = useLimitOpener(board);
  if (!activity) return null;
  if (activity.kind === 'failed') return <Notice tone="danger">{rich(activity.message)}</Notice>;

  const { entries, fitting, total, damaged } = activity;
  return (
    <>
      {total > 0 && (
        <Filters
          activity={activity}
          filter={question.filter}
          onChange={(filter) => setQuestion({ filter, most: FIRST })}
        />
      )}
      {damaged > 0 && <Notice tone="quiet">{t('activity.damaged', { count: damaged })}</Notice>}
      {entries.length > 0 ? (
        <EntryTable entries={entries} now={dataUpdatedAt} onOpenLimit={openLimit} />
      ) : (
        <p className="tb-soft">{t(total === 0 ? 'activity.none' : 'activity.none-fits')}</p>
      )}
      {entries.length < fitting && (
        <div>
          <Button onClick={() => setQuestion({ ...question, most: question.most + MORE })}>
            {t('activity.older')}
          </Button>
        </div>
      )}
    </>
  );
}
