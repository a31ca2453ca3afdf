import { useState } from 'react';
import type { Advice, Power, WayInView } from '../../../shared/contract/access';
import type { Action } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { viewOf } from '../../state/columns';
import { useBackend } from '../../state/context';
import { addToDraft, useDraft } from '../../state/draft';
import { attempt } from '../../state/notice';
import { useBoard } from '../../state/queries';
import { reviewWith } from '../../state/view';
import { ActionButton, Button, ignoringSecondClick } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { PeoplePicker } from '../parts';
import { OpenProfile } from './OpenProfile';
import type { PickedCell } from './useAudit';

interface RemedyProps {
  view: WayInView;
  picked: PickedCell;
  onPick: (cell: PickedCell) => void;
}

/** A change that waits for the user to name the owners. Without a `power` it closes the whole way in. */
interface Waiting {
  readonly action: Action;
  readonly power?: Power;
}

/** The one button that closes a way in, and advice on whatever it cannot close. */
export function Remedy({ view, picked, onPick }: RemedyProps) {
  const { t, rich } = useWording();
  const { board } = useBackend();
  const [waiting, setWaiting] = useState<Waiting>();
  const { entry, closeAll, close, advice, needsOwners } = view;
  const closesLess = close && JSON.stringify(close.intents) !== JSON.stringify(closeAll?.intents);
  const start = (action: Action, power?: Power) =>
    needsOwners ? setWaiting({ action, power }) : addToDraft(...action.intents);

  async function finish({ action, power }: Waiting, owners: string[]) {
    setWaiting(undefined);
    if (owners.length === 0) return addToDraft(...action.intents);
    const closed = await board.closeForOthers({ draft: useDraft.getState().draft, key: entry.key, power, owners });
    if (!closed) return addToDraft({ kind: 'owners', column: entry.platform, ids: owners });
    addToDraft(...closed.intents);
    onPick({ ...picked, key: closed.key });
  }

  return (
    (closeAll || close || advice.length > 0) && (
      <div className="tb-stack tb-remedy">
        {closeAll && (
          <>
            <Button variant="primary" onClick={ignoringSecondClick(() => start(closeAll))}>
              {t(closeAll.label)}
            </Button>
            <p className="tb-hint">{t('close.all.hint')}</p>
          </>
        )}
        {closesLess && (
          <Button variant="link" onClick={ignoringSecondClick(() => start(close, picked.power))}>
            {t(close.label)}
          </Button>
        )}
        {advice.map(({ message, action, profile }) => (
          <div key={message.id} className="tb-stack">
            <p>{rich(message)}</p>
            <AdviceButton action={action} profile={profile} />
          </div>
        ))}
        {waiting && (
          <OwnersFirst
            platform={entry.platform}
            onCancel={() => setWaiting(undefined)}
            onDone={(owners) => attempt(finish(waiting, owners))}
          />
        )}
      </div>
    )
  );
}

/**
 * The button of a piece of advice. Only the open profile has a draft, so a change to another profile goes straight to
 * the review, along with that draft.
 */
function AdviceButton({ action, profile }: Omit<Advice, 'message'>) {
  const { t } = useWording();
  if (profile === undefined) return action && <ActionButton action={action} />;
  if (!action) return <OpenProfile name={profile} />;
  const otherProfiles = [{ profile, draft: [...action.intents] }];
  return (
    <Button onClick={() => reviewWith({ first: [], last: [], otherProfiles })}>
      {t('close.in-profile', { action: action.label, profile })}
    </Button>
  );
}

interface OwnersFirstProps {
  platform: string;
  onDone: (owners: string[]) => void;
  onCancel: () => void;
}

function OwnersFirst({ platform, onDone, onCancel }: OwnersFirstProps) {
  const { t } = useWording();
  const board = useBoard();
  const [owners, setOwners] = useState<string[]>([]);
  const label = board?.kind === 'ready' ? viewOf(platform, board).label : platform;
  return (
    <Dialog
      title={t('access.owners.title', { platform: label })}
      onClose={onCancel}
      confirm={{ label: t('access.owners.confirm', { count: owners.length }), onClick: () => onDone(owners) }}
    >
      <p>{t('access.owners.intro')}</p>
      <PeoplePicker
        platform={platform}
        picked={owners}
        onChange={setOwners}
        onSubmit={() => owners.length > 0 && onDone(owners)}
      />
    </Dialog>
  );
}
