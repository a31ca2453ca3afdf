import { useState } from 'react';
import { isListName } from '../../../shared/contract/ids';
import type { Preview, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { viewOf } from '../../state/columns';
import { addToDraft } from '../../state/draft';
import { showPartDialog, showPart } from '../../state/parts';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';
import { PeoplePicker } from './PeoplePicker';

interface PeopleDialogProps {
  board: ReadyBoard;
  preview: Preview;
  platform: string;
  /** The key of the list to edit. Without it, the dialog makes a new list. */
  list?: string;
}

export function PeopleDialog({ board, preview, platform, list }: PeopleDialogProps) {
  const { t } = useWording();
  const peopleIn = (key: string) => preview.columns[key]?.conditions.people ?? [];
  const [text, setText] = useState('');
  const [ids, setIds] = useState(list === undefined ? [] : [...peopleIn(list)]);
  const name = text.trim().toLowerCase();
  const key = list ?? `${platform}/people/${name}`;
  const isTaken = list === undefined && peopleIn(key).length > 0;
  const hasName = list !== undefined || (isListName(name) && !isTaken);
  const owners = preview.columns[platform]?.owners ?? [];
  const close = () => showPartDialog(undefined);

  function apply() {
    if (!hasName || ids.length === 0) return;
    addToDraft({ kind: 'people', column: key, ids });
    showPart(key);
    close();
  }

  return (
    <Dialog
      title={t(list === undefined ? 'people.title.new' : 'people.title', {
        column: viewOf(list ?? platform, board).label,
      })}
      onClose={close}
      confirm={{ label: t('part.owners.apply'), disabled: !hasName || ids.length === 0, onClick: apply }}
    >
      <p className="tb-soft">{t('people.intro')}</p>
      {list === undefined && (
        <div className="tb-part-form">
          <TextField
            label={t('people.field')}
            placeholder={t('people.example')}
            autoFocus
            maxLength={40}
            value={text}
            onChange={setText}
          />
          <p className="tb-hint" role="status">
            {name !== '' && !hasName && t(isTaken ? 'people.taken' : 'people.bad-name', { name: text.trim() })}
          </p>
        </div>
      )}
      <PeoplePicker platform={platform} picked={ids} except={owners} onChange={setIds} onSubmit={apply} />
    </Dialog>
  );
}
