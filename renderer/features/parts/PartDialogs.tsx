import { useState, type SyntheticEvent } from 'react';
import { isId, notAnId } from '../../../shared/contract/ids';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { showPartDialog, showPart, useParts } from '../../state/parts';
import { usePreview } from '../../state/preview';
import { viewOf } from '../../state/columns';
import { Dialog } from '../../ui/Dialog';
import { TextField } from '../../ui/TextField';
import './parts.css';
import { PeopleDialog } from './PeopleDialog';
import { PeoplePicker } from './PeoplePicker';

const close = () => showPartDialog(undefined);

const submitting = (act: () => void) => (event: SyntheticEvent) => {
  event.preventDefault();
  act();
};

export function PartDialogs() {
  const dialog = useParts((state) => state.dialog);
  const answer = usePreview();
  if (!dialog || !answer) return null;
  const { board, preview } = answer;
  const { about, list, ...rest } = dialog;
  if (about === 'people') return <PeopleDialog board={board} preview={preview} platform={rest.platform} list={list} />;
  if (about === 'chat') return <ChatDialog board={board} platform={rest.platform} />;
  return <OwnersDialog board={board} owners={preview.columns[rest.platform]?.owners ?? []} {...rest} />;
}

const MOST_CHATS = 50;

function ChatDialog({ board, platform }: { board: ReadyBoard; platform: string }) {
  const { t, rich } = useWording();
  const [text, setText] = useState('');
  const typed = text.trim();
  const known = board.parts.flatMap(({ key, part }) =>
    part?.platform === platform && part.kind === 'chat' ? { key, id: part.id, name: t(part.name) } : [],
  );
  const found = known.filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(typed.toLowerCase()));
  const byId = isId(platform, 'chat', typed) && !known.some(({ id }) => id === typed);
  const choices = [
    ...found.slice(0, MOST_CHATS),
    ...(byId ? [{ key: `${platform}/chat/${typed}`, id: '', name: t('part.chat.by-id', { id: typed }) }] : []),
  ];
  const bestMatch = found.find(({ id }) => id === typed) ?? (typed ? choices[0] : undefined);
  function add(key: string | undefined) {
    if (key === undefined) return;
    showPart(key);
    close();
  }
  return (
    <Dialog
      title={t('part.chat.title', { platform: viewOf(platform, board).label })}
      closeLabel="ui.cancel"
      onClose={close}
    >
      <form className="tb-part-form" onSubmit={submitting(() => add(bestMatch?.key))}>
        <TextField label={t('part.chat.field')} autoFocus maxLength={200} value={text} onChange={setText} />
      </form>
      <div role="group" aria-label={t('part.chat.known')} className="tb-part-chats">
        {choices.map(({ key, id, name }) => (
          <button key={key} type="button" className="tb-menu-item" onClick={() => add(key)}>
            <span className="tb-clip">{name}</span> {id !== name && <span className="tb-soft">{id}</span>}
          </button>
        ))}
        {found.length > MOST_CHATS && <p className="tb-hint">{t('ui.more', { count: found.length - MOST_CHATS })}</p>}
      </div>
      <p className="tb-hint" role="status">
        {typed && choices.length === 0 && rich(notAnId(platform, 'chat', typed))} {t('part.chat.none')}
      </p>
    </Dialog>
  );
}

interface OwnersDialogProps {
  board: ReadyBoard;
  platform: string;
  owners: readonly string[];
  thenAdd?: string;
}

function OwnersDialog({ board, platform, owners, thenAdd }: OwnersDialogProps) {
  const { t } = useWording();
  const [ids, setIds] = useState([...owners]);
  const values = { platform: viewOf(platform, board).label };
  function apply() {
    if (ids.length === 0) return;
    addToDraft({ kind: 'owners', column: platform, ids });
    if (thenAdd) showPart(thenAdd);
    close();
  }
  return (
    <Dialog
      title={t('part.owners.title', values)}
      onClose={close}
      confirm={{ label: t('part.owners.apply'), disabled: ids.length === 0, onClick: apply }}
    >
      <p>{t('part.owners.intro', values)}</p>
      <PeoplePicker platform={platform} picked={ids} onChange={setIds} onSubmit={apply} />
      <p className="tb-soft">{t('part.shared-session')}</p>
    </Dialog>
  );
}
