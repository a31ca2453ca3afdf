import type { ProfileReview } from '../../../shared/contract/profiles';
import type { Note, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Button, Checkbox } from '../../ui/controls';
import { Diff } from '../../ui/Diff';
import { Effects } from '../../ui/Effects';
import { Headline } from '../../ui/Headline';
import { Section } from '../../ui/layout';
import { toggled } from '../../ui/lists';
import { Notes, Notice, Problem } from '../../ui/Notice';
import './review.css';
import { isBlocked, type OtherProfiles } from './useOtherProfiles';

/** Lets the user pick the profiles that are saved along with the open one, and shows what happens in each. */
export function OtherProfilesSection({ board, others }: { board: ReadyBoard; others: OtherProfiles }) {
  const { t } = useWording();
  const { offered, picked, pick, isCopy, reviews } = others;
  if (offered.length === 0) return null;
  const hasAll = picked.length === offered.length;
  return (
    <Section title={t(isCopy ? 'profiles.review.copy' : 'profiles.review.others')}>
      {offered.length > 1 && (
        <div>
          <Button onClick={() => pick(hasAll ? [] : offered)}>
            {t(hasAll ? 'profiles.review.none' : 'profiles.review.all', { count: offered.length })}
          </Button>
        </div>
      )}
      {offered.map((profile) => {
        const answer = reviews.find((each) => each.profile === profile);
        return (
          <div key={profile} role="group" aria-label={profile} className="tb-stack">
            <Checkbox checked={picked.includes(profile)} onChange={(on) => pick(toggled(picked, profile, on))}>
              <strong>{profile}</strong>
            </Checkbox>
            {answer && (
              <div className="tb-stack tb-profile-review">
                <ProfileChange board={board} answer={answer} />
              </div>
            )}
          </div>
        );
      })}
      {picked.length > 0 && <p className="tb-soft">{t('profiles.review.no-undo')}</p>}
    </Section>
  );
}

function ProfileChange({ board, answer: { review } }: { board: ReadyBoard; answer: ProfileReview }) {
  const { t, rich } = useWording();
  if (!review || isBlocked(review)) {
    return (
      <Notice tone="warning" role="alert">
        {!review && <p>{t('profiles.review.unreadable')}</p>}
        {review?.refusals.map(({ index, message }) => (
          <p key={index}>{rich(message)}</p>
        ))}
        {review?.obstacle && <Problem problem={review.obstacle} />}
        <p>
          <strong>{t('profiles.review.untick')}</strong>
        </p>
      </Notice>
    );
  }
  if (!review.changesAnything) return <p className="tb-soft">{t('ui.review.nothing')}</p>;
  // The notes lose their buttons, which would add their steps to the draft of the open profile instead of this one.
  const notes = review.notes.map(({ tone, message, asksForOwners }): Note => ({
    tone,
    message: asksForOwners ? { id: 'profiles.review.no-owners', values: { loss: asksForOwners.loss } } : message,
  }));
  // Warnings are shown outside the details. So are the notes about the plugin, if installing it is what the user asked
  // for.
  const isMain = ({ tone, message }: Note) =>
    tone === 'warning' || (!review.pluginNeed && message.id.startsWith('review.plugin-'));
  return (
    <>
      <Headline effects={review.effects} board={board} />
      <Notes notes={notes.filter(isMain)} />
      {review.pluginNeed && <p className="tb-soft">{t('profiles.review.plugin')}</p>}
      <details className="tb-profile-details">
        <summary>{t('profiles.review.details')}</summary>
        <div className="tb-stack">
          <Effects effects={review.effects} board={board} />
          <Notes notes={notes.filter((note) => !isMain(note))} />
          {review.diff.length > 0 && <Diff diff={review.diff} />}
        </div>
      </details>
    </>
  );
}
