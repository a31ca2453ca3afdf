import { useState } from 'react';
import type { ColumnView, Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { viewOf } from '../../state/columns';
import { addToDraft } from '../../state/draft';
import { usePreview } from '../../state/preview';
import { Dialog } from '../../ui/Dialog';
import { ApprovalDialog } from './ApprovalDialog';
import { CommandChoices } from './CommandChoices';
import { FoldersDialog } from './FoldersDialog';
import { closeLimitDialog, useLimitDialog } from '../../state/limits';

/** The dialogs for folders, approval and chat commands. `openLimitDialog` opens them from any page. */
export function LimitDialogs() {
  const { t } = useWording();
  const open = useLimitDialog((state) => state.open);
  const answer = usePreview();
  const shown = open && answer?.preview.columns[open.column];
  if (!open || !answer || !shown) return null;
  const { board, preview } = answer;
  const column = viewOf(open.column, board);
  if (open.kind === 'folders') {
    return (
      <FoldersDialog
        label={column.label}
        folders={shown.conditions.folders}
        confirmLabel={t('part.owners.apply')}
        onApply={(folders) => addToDraft({ kind: 'folders', column: column.key, folders })}
        onClose={closeLimitDialog}
      />
    );
  }
  if (open.kind === 'approval') return <ApprovalDialog column={column} preview={shown} groups={board.groups} />;
  return <CommandsDialog column={column} all={preview.chatCommands} current={shown.conditions.commands} />;
}

interface CommandsProps {
  column: ColumnView;
  all: Preview['chatCommands'];
  current: readonly string[];
}

function CommandsDialog({ column, all, current }: CommandsProps) {
  const { t } = useWording();
  const [names, setNames] = useState([...current]);
  function apply() {
    addToDraft({ kind: 'commands', column: column.key, names });
    closeLimitDialog();
  }
  return (
    <Dialog
      title={t('commands.title', { column: column.label })}
      onClose={closeLimitDialog}
      confirm={{ label: t('part.owners.apply'), onClick: apply }}
    >
      <CommandChoices all={all} picked={names} onChange={setNames} />
    </Dialog>
  );
}
