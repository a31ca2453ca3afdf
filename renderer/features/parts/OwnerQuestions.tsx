import { useState } from 'react';
import type { Note } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { Notice } from '../../ui/Notice';
import { PeoplePicker } from './PeoplePicker';

type Question = NonNullable<Note['asksForOwners']>;

/** For the review of a change that limits a bot with no owners: asks who they are, and adds them to that change. */
export function OwnerQuestions({ notes }: { notes: readonly Note[] }) {
  // The board drops its note as soon as one owner is ticked. The question is remembered here, so that the user can tick
  // more people or change their mind.
  const [questions, setQuestions] = useState<readonly Question[]>([]);
  const added = notes
    .flatMap(({ asksForOwners }) => asksForOwners ?? [])
    .filter(({ platform }) => !questions.some((known) => known.platform === platform));
  if (added.length > 0) setQuestions([...questions, ...added]);
  return questions.map((question) => <OwnerQuestion key={question.platform} {...question} />);
}

function OwnerQuestion({ platform, loss }: Question) {
  const { t } = useWording();
  const [ids, setIds] = useState<string[]>([]);
  function name(owners: string[]) {
    setIds(owners);
    addToDraft({ kind: 'owners', column: platform, ids: owners });
  }
  return (
    <Notice tone={ids.length > 0 ? 'quiet' : 'warning'}>
      <div className="tb-stack tb-owner-question">
        <p>
          <strong>{t('review.who-owns')}</strong> {t(ids.length > 0 ? 'review.owners-keep' : loss)}
        </p>
        <PeoplePicker platform={platform} picked={ids} onChange={name} autoFocus={false} />
      </div>
    </Notice>
  );
}
