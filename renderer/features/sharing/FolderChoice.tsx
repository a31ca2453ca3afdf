import type { GuestColumn } from '../../../shared/contract/sharing';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { useFolderPicker } from '../limits';
import { withGuest, type TableProps } from './choices';

interface FolderChoiceProps extends Pick<TableProps, 'change' | 'editFolders'> {
  /** Whether its row reads or changes files. */
  use: 'read' | 'write';
  guest: GuestColumn;
}

/** Says where a column may read or change files, and lets the user change that. */
export function FolderChoice({ use, guest, change, editFolders }: FolderChoiceProps) {
  const { t, rich } = useWording();
  const { key, label, folders, ownFolders = folders } = guest;
  // Whoever may change files in a folder may read them too.
  const reached = folders && [...new Set([...(use === 'read' ? folders.read : []), ...folders.write])];
  const names = reached?.map((name) => ({ id: 'name', values: { name } }) as const);
  const pick = useFolderPicker((folder) => {
    const lists = { read: [...(ownFolders?.read ?? [])], write: [...(ownFolders?.write ?? [])] };
    lists[use].push(folder);
    change(withGuest(key, { folders: lists }));
  });
  const isEmpty = reached?.length === 0;

  return (
    <span className="tb-cluster tb-share-folders">
      <span className="tb-soft">
        {!names ? t('share.folders.anywhere') : rich('share.folders.only', { count: names.length, folders: names })}
      </span>
      {/* Picking and changing use the same button element, so that it keeps the focus once a folder
          is picked. */}
      <Button variant="link" onClick={isEmpty && pick ? pick : () => editFolders(key)}>
        {t(isEmpty ? 'folders.pick' : 'share.change')}{' '}
        <span className="tb-unseen">{t('folders.title', { column: label })}</span>
      </Button>
      {isEmpty && pick && (
        <Button variant="link" onClick={() => editFolders(key)}>
          {t('share.folders.type')}
        </Button>
      )}
    </span>
  );
}
