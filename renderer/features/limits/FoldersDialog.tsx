import { useState, type KeyboardEvent } from 'react';
import type { ColumnConditions } from '../../../shared/contract/conditions';
import { isAbsoluteFolder } from '../../../shared/contract/folders';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { Button, Checkbox, IconButton } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';
import './limits.css';
import { useFolderPicker } from './useFolderPicker';

interface Entry {
  /** Tells rows apart while their paths are typed. */
  readonly id: number;
  readonly path: string;
  readonly canWrite: boolean;
}

function entriesOf({ read = [], write = [] }: Partial<NonNullable<ColumnConditions['folders']>> = {}): Entry[] {
  const paths = [...new Set([...read, ...write])];
  return (paths.length > 0 ? paths : ['']).map((path, id) => ({ id, path, canWrite: write.includes(path) }));
}

interface FoldersDialogProps {
  /** The name of the column. */
  label: Message;
  folders: ColumnConditions['folders'];
  confirmLabel: string;
  /** Called without `folders` to lift the limit. */
  onApply: (folders?: { read: string[]; write: string[] }) => void;
  onClose: () => void;
}

export function FoldersDialog({ label, folders, confirmLabel, onApply, onClose }: FoldersDialogProps) {
  const { t, rich } = useWording();
  const [entries, setEntries] = useState(() => entriesOf(folders));
  const [hasTried, setHasTried] = useState(false);
  const filled = entries.flatMap((entry) => (entry.path.trim() ? { ...entry, path: entry.path.trim() } : []));
  const wrong = filled.find(({ path }) => !isAbsoluteFolder(path));
  const change = (id: number, next: Partial<Entry>) =>
    setEntries(entries.map((entry) => (entry.id === id ? { ...entry, ...next } : entry)));
  const entryFor = (path: string): Entry => ({ id: (entries.at(-1)?.id ?? 0) + 1, path, canWrite: false });
  const add = () => setEntries([...entries, entryFor('')]);
  const pick = useFolderPicker((path) => setEntries([...filled, entryFor(path)]));

  function apply(limit?: { read: string[]; write: string[] }) {
    onApply(limit);
    onClose();
  }
  function submit() {
    setHasTried(true);
    const paths = (canWrite: boolean) => filled.flatMap((entry) => (entry.canWrite === canWrite ? entry.path : []));
    if (!wrong && filled.length > 0) apply({ read: paths(false), write: paths(true) });
  }
  function submitOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    // Otherwise the same key press would reach the button that gets the focus back, and open this dialog again.
    event.preventDefault();
    submit();
  }

  return (
    <Dialog
      title={t('folders.title', { column: label })}
      onClose={onClose}
      status={folders && <Button onClick={() => apply(undefined)}>{t('folders.lift')}</Button>}
      confirm={{ label: confirmLabel, disabled: filled.length === 0, onClick: submit }}
    >
      <p className="tb-soft">{t('folders.intro')}</p>
      {entries.map(({ id, path, canWrite }, at) => (
        <div key={id} className="tb-folder">
          <TextField
            label={<span className="tb-unseen">{t('folders.field', { number: at + 1 })}</span>}
            autoFocus={at === 0}
            ref={at > 0 && path === '' ? focus : undefined}
            maxLength={1000}
            spellCheck={false}
            placeholder={t('folders.example')}
            value={path}
            onChange={(text) => change(id, { path: text })}
            onKeyDown={submitOnEnter}
          />
          <Checkbox checked={canWrite} onChange={(isOn) => change(id, { canWrite: isOn })}>
            {t('folders.can-write')}
          </Checkbox>
          <IconButton
            icon="cross"
            label={t('folders.remove', { number: at + 1 })}
            onClick={() => setEntries(entries.filter((entry) => entry.id !== id))}
          />
        </div>
      ))}
      <div className="tb-cluster">
        <Button variant="link" onClick={add}>
          {t('folders.add')}
        </Button>
        {pick && (
          <Button variant="link" onClick={pick}>
            {t('folders.pick')}
          </Button>
        )}
      </div>
      <p role="status" data-tone="warning" className="tb-folder-fault">
        {hasTried && wrong && rich('folders.relative', { folder: wrong.path })}
      </p>
    </Dialog>
  );
}

/** A row that was just added takes the focus. */
const focus = (input: HTMLInputElement | null) => input?.focus();
