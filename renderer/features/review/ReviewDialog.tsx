import { useState, type ReactNode } from 'react';
import type { ReadyBoard, Review } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useCopy } from '../../state/context';
import { attempt } from '../../state/notice';
import { closeReview, useView } from '../../state/view';
import { Button, Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Diff, diffAsText } from '../../ui/Diff';
import { Effects } from '../../ui/Effects';
import { Headline } from '../../ui/Headline';
import { Section } from '../../ui/layout';
import { Notes, Notice, Problem } from '../../ui/Notice';
import { OwnerQuestions } from '../parts';
import { fileNameOf } from '../place';
import { OtherProfilesSection } from './OtherProfilesSection';
import './review.css';
import { useReview } from './useReview';

interface ReviewProps {
  board: ReadyBoard;
  /**
   * The side panel's notice that its board does not answer. While it is given, no save can start, and the user may
   * close a review whose save is still waiting.
   */
  outage?: ReactNode;
}

export function ReviewDialog(props: ReviewProps) {
  return useView((view) => view.reviewing) && <OpenReview {...props} />;
}

function OpenReview({ board, outage }: ReviewProps) {
  const { t } = useWording();
  const { review, others, declined, decline, change, problem, canSave, isSaving, save, dropRefused } = useReview();
  // The review arrives within a few milliseconds, and waiting for it avoids a flash of an empty dialog.
  if (!review) return null;

  const file = fileNameOf(board.place);
  const canClose = !isSaving || Boolean(outage);
  const saveLabel = t(isSaving ? 'ui.review.saving' : 'ui.review.save');
  const alsoChanged = others.reviews.flatMap((other) => (other.review?.changesAnything ? other.profile : []));
  const hindrance = problem ?? review.obstacle;
  const obstacleHeading = review.awaitsPlugin ? 'ui.review.notYet' : 'ui.review.obstacle';
  return (
    <Dialog
      title={t('ui.review.title')}
      intro={
        <>
          <code className="tb-soft">{board.place.configPath}</code>
          {alsoChanged.length > 0 && (
            <strong className="tb-review-also">
              {t('profiles.review.also', { count: alsoChanged.length, names: alsoChanged })}
            </strong>
          )}
        </>
      }
      onClose={canClose ? closeReview : undefined}
      closeLabel={isSaving ? 'ui.close' : 'ui.cancel'}
      confirm={{ label: saveLabel, disabled: !canSave || Boolean(outage), onClick: save }}
    >
      {outage}
      {change && (
        <Notice tone="warning" role="alert">
          {t(`ui.review.${change}`, { file })}
        </Notice>
      )}
      {hindrance && (
        <Notice
          tone="danger"
          role="alert"
          buttons={review.diff.length > 0 && !review.awaitsPlugin && <CopyDiff review={review} />}
        >
          <strong>{t(problem ? 'ui.review.failed' : obstacleHeading)}</strong> <Problem problem={hindrance} />
        </Notice>
      )}
      <Refusals refusals={review.refusals} onDrop={dropRefused} />
      {others.picked.length > 0 && (
        <h3 className="tb-caption">{t('profiles.review.here', { profile: board.place.profile ?? '' })}</h3>
      )}
      {review.changesAnything ? (
        <Headline effects={review.effects} board={board} className="tb-review-headline" />
      ) : (
        <p className="tb-soft">{t('ui.review.nothing')}</p>
      )}
      {review.effects.length > 0 && (
        <Section title={t('ui.review.effects')}>
          <Effects effects={review.effects} board={board} />
        </Section>
      )}
      <OwnerQuestions notes={review.notes} />
      <Notes notes={review.notes.filter(({ asksForOwners }) => !asksForOwners)} />
      {review.pluginNeed && (
        <Checkbox
          checked={!declined}
          disabled={!review.pluginNeed.canDecline && !declined}
          onChange={(on) => decline(!on)}
        >
          <strong>{t('ui.review.plugin')}</strong>
          <br />
          <span className="tb-soft">
            {t(review.pluginNeed.canDecline ? 'ui.review.pluginOptional' : 'ui.review.pluginRequired')}
          </span>
        </Checkbox>
      )}
      <OtherProfilesSection board={board} others={others} />
      <Timing timing={review.timing} />
      {review.diff.length > 0 && (
        <Section title={t('ui.review.diff', { file })}>
          <Diff diff={review.diff} />
        </Section>
      )}
    </Dialog>
  );
}

function Refusals({ refusals, onDrop }: Pick<Review, 'refusals'> & { onDrop: () => void }) {
  const { t, rich } = useWording();
  const count = refusals.length;
  if (count === 0) return null;
  const button = <Button onClick={onDrop}>{t('ui.review.drop', { count })}</Button>;
  return (
    <Notice tone="warning" role="alert" buttons={button}>
      <strong>{t('ui.draft.refused', { count })}</strong>
      {refusals.map(({ index, message }) => (
        <p key={index}>{rich(message)}</p>
      ))}
    </Notice>
  );
}

function Timing({ timing }: Pick<Review, 'timing'>) {
  const { t, rich } = useWording();
  if (timing.length === 0) return null;
  return (
    <Section title={t('ui.review.timing')}>
      <ul>
        {timing.map((message, index) => (
          <li key={index}>{rich(message)}</li>
        ))}
      </ul>
    </Section>
  );
}

function CopyDiff({ review }: { review: Review }) {
  const { t } = useWording();
  const copy = useCopy();
  const text = diffAsText(review.diff);
  const [copied, setCopied] = useState<string>();
  return (
    <Button onClick={() => attempt(copy(text).then(() => setCopied(text)))}>
      {t(copied === text ? 'ui.review.copied' : 'ui.review.copy')}
    </Button>
  );
}
