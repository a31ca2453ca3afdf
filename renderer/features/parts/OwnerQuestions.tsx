import { useState } from 'react';
import type { Note } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import { PeoplePicker } from './PeoplePicker';

/** For the review of a change that limits a bot with no owners: asks who they are, and adds them to that change. */
export const OwnerQuestions = ({ notes }: { notes: readonly Note[] }) =>
  notes.map(({ asksForOwners: question }) => question && <OwnerQuestion key={question.platform} {...question} />);

function OwnerQuestion({ platform, loss }: NonNullable<Note['asksForOwners']>) {
  const { t } = useWording();
  const [ids, setIds] = useState<string[]>([]);
  const name = () => ids.length > 0 && ask({ kind: 'owners', column: platform, ids });
  return (
    <Notice tone="warning">
      <div className="tb-stack tb-owner-question">
        <p>
          <strong>{t('review.who-owns')}</strong> {t(loss)}
        </p>
        <PeoplePicker platform={platform} picked={ids} onChange={setIds} onSubmit={name} autoFocus={false} />
        <div>
          <Button disabled={ids.length === 0} onClick={name}>
            {t('review.name-as-owners', { count: ids.length })}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
