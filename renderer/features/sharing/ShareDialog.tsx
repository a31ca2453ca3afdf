import { useState } from 'react';
import type { Sharing, SharingChoices } from '../../../shared/contract/sharing';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { viewOf } from '../../state/columns';
import { useBoardQuery, useCurrentDraft } from '../../state/queries';
import { closeSharing, useSharing } from '../../state/sharing';
import { reviewWith, useView } from '../../state/view';
import { Dialog } from '../../ui/Dialog';
import { Icon, TONE_ICON } from '../../ui/Icon';
import { Notice } from '../../ui/Notice';
import { FoldersDialog } from '../limits';
import { PeoplePicker } from '../parts';
import { NO_CHOICES, withGuest, withOwners, type Change } from './choices';
import { ShareTable } from './ShareTable';
import './sharing.css';

/** The "Share this bot" dialog. `shareBot` opens it from any page. */
export function ShareDialog({ board }: { board: ReadyBoard }) {
  const platform = useSharing((state) => state.platform);
  return platform !== undefined && <OpenDialog key={platform} board={board} platform={platform} />;
}

function OpenDialog({ board, platform }: { board: ReadyBoard; platform: string }) {
  const { t } = useWording();
  const [choices, setChoices] = useState(NO_CHOICES);
  const [foldersOf, editFolders] = useState<string>();
  const draft = useCurrentDraft();
  const question = { draft, platform, choices, firstList: t('share.first-list') };
  const { data: sharing, isPlaceholderData } = useBoardQuery(['sharing', question], (api) => api.sharing(question));
  // During the review this dialog is hidden but stays mounted, so that cancelling the review leads back to the same
  // choices.
  const isReviewing = useView((view) => view.reviewing);
  if (!sharing || isReviewing) return null;

  const { owners, intents, summary } = sharing;
  const hasOwner = owners.length > 0;
  const edited = sharing.guests.find(({ key }) => key === foldersOf);
  return (
    <>
      <Dialog
        title={t('share.title', { platform: viewOf(platform, board).label })}
        intro={t('share.intro')}
        status={hasOwner && <Summary {...summary} />}
        onClose={closeSharing}
        confirm={{
          label: t('ui.draft.review'),
          disabled: isPlaceholderData || intents.length === 0,
          onClick: () => reviewWith({ first: [], last: intents }),
        }}
      >
        {hasOwner ? (
          <ShareTable
            platform={platform}
            sharing={sharing}
            choices={choices}
            isPending={isPlaceholderData}
            change={setChoices}
            editFolders={editFolders}
          />
        ) : (
          <WhoAreYou platform={platform} choices={choices} change={setChoices} />
        )}
        <Remarks sharing={sharing} />
      </Dialog>
      {edited && (
        <FoldersDialog
          label={edited.label}
          folders={edited.ownFolders ?? edited.folders}
          confirmLabel={t('share.folders.apply')}
          onApply={(folders) => setChoices(withGuest(edited.key, { folders: folders ?? 'anywhere' }))}
          onClose={() => editFolders(undefined)}
        />
      )}
    </>
  );
}

function WhoAreYou(props: { platform: string; choices: SharingChoices; change: (change: Change) => void }) {
  const { platform, choices, change } = props;
  const { t } = useWording();
  return (
    <div className="tb-stack">
      <p>
        <strong>{t('share.who-are-you')}</strong>
      </p>
      <PeoplePicker platform={platform} picked={choices.owners ?? []} onChange={(ids) => change(withOwners(ids))} />
    </div>
  );
}

function Remarks({ sharing: { problems, notes } }: { sharing: Sharing }) {
  const { rich } = useWording();
  return (
    <>
      {problems.length > 0 && (
        <div className="tb-stack tb-share-problems" role="alert">
          {problems.map((problem, at) => (
            <Notice key={at} tone="warning">
              {rich(problem)}
            </Notice>
          ))}
        </div>
      )}
      <div className="tb-stack tb-hint">
        {notes.map((note, at) => (
          <p key={at}>{rich(note)}</p>
        ))}
      </div>
    </>
  );
}

function Summary({ tone, message }: Sharing['summary']) {
  const { rich } = useWording();
  return (
    <p className="tb-reason tb-share-summary" role="status">
      <Icon name={TONE_ICON[tone]} tone={tone} />
      <span>{rich(message)}</span>
    </p>
  );
}
