import { useState } from 'react';
import type { GuestChoices, GuestColumn } from '../../../shared/contract/sharing';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { attempt } from '../../state/notice';
import { Button, Checkbox, IconButton } from '../../ui/controls';
import { Popover } from '../../ui/Popover';
import { TextField } from '../../ui/TextField';

type Chosen = NonNullable<GuestChoices['folders']>;

interface FolderChoiceProps {
  /** Whether its row reads or changes files. */
  use: 'read' | 'write';
  guest: GuestColumn;
  chosen?: Chosen;
  onChange: (folders: Chosen) => void;
}

/** Says where a column may read or change files, and lets the user change that. */
export function FolderChoice({ use, guest, chosen, onChange }: FolderChoiceProps) {
  const { t, rich } = useWording();
  const { shell } = useBackend();
  const [typed, setTyped] = useState('');
  const { folders, ownFolders = folders } = guest;
  // Whoever may change files in a folder may read them too.
  const reached = folders && [...new Set([...(use === 'read' ? folders.read : []), ...folders.write])];
  const edited = (chosen === 'anywhere' ? undefined : chosen) ?? ownFolders ?? { read: [], write: [] };
  const change = (lists: Partial<typeof edited>) =>
    onChange({ read: [...(lists.read ?? edited.read)], write: [...(lists.write ?? edited.write)] });
  const add = (folder: string | null) => folder && change({ [use]: [...new Set([...edited[use], folder])] });
  const remove = (folder: string) => change({ [use]: edited[use].filter((each) => each !== folder) });
  const pick = shell && (() => attempt(shell.pickFolder({}).then(add)));
  const offersPicker = pick && reached?.length === 0;
  const names = reached?.map((name) => ({ id: 'name', values: { name } }) as const);

  return (
    <span className="tb-cluster tb-share-folders">
      <span className="tb-soft">
        {names?.length
          ? rich('share.folders.only', { folders: names })
          : t(names ? 'share.folders.none' : 'share.folders.anywhere')}
      </span>
      {offersPicker && (
        <Button variant="link" onClick={pick}>
          {t('share.folders.choose')}
        </Button>
      )}
      <Popover
        label={t('share.folders.label', { column: guest.label })}
        trigger={(props) => (
          <Button variant="link" {...props}>
            {t(reached?.length === 0 ? 'share.folders.type' : 'share.people.change')}
          </Button>
        )}
      >
        <form
          className="tb-stack"
          onSubmit={(event) => {
            event.preventDefault();
            add(typed.trim());
            setTyped('');
          }}
        >
          {edited[use].map((folder) => (
            <div key={folder} className="tb-spread">
              <code>{folder}</code>
              <IconButton icon="cross" label={t('share.folders.remove', { folder })} onClick={() => remove(folder)} />
            </div>
          ))}
          <TextField label={t('share.folders.field')} autoFocus maxLength={1000} value={typed} onChange={setTyped} />
          <div className="tb-cluster">
            <Button type="submit">{t('share.folders.add')}</Button>
            {pick && <Button onClick={pick}>{t('share.folders.choose')}</Button>}
          </div>
          <Checkbox checked={!folders} onChange={(isAnywhere) => (isAnywhere ? onChange('anywhere') : change({}))}>
            {t('share.folders.lift')}
          </Checkbox>
        </form>
      </Popover>
    </span>
  );
}
