import { useId, useState } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { askAbout, showPart, useParts } from '../../state/parts';
import { usePreview } from '../../state/queries';
import { viewOf } from '../../state/surfaces';
import { Button } from '../../ui/controls';
import { Dialog, focusOnOpen } from '../../ui/Dialog';
import './parts.css';

const close = () => askAbout(undefined);

export function PartDialogs() {
  const asking = useParts((state) => state.asking);
  const { answer } = usePreview();
  if (!asking || !answer) return null;
  const { board, preview } = answer;
  const { about, ...rest } = asking;
  if (about === 'chat') return <ChatDialog board={board} platform={rest.platform} />;
  return <OwnersDialog board={board} owners={preview.columns[rest.platform]?.owners ?? []} {...rest} />;
}

const MOST_CHATS = 50;

function ChatDialog({ board, platform }: { board: ReadyBoard; platform: string }) {
  const { t } = useWording();
  const [text, setText] = useState('');
  const typed = text.trim();
  const known = board.parts.flatMap(({ key, part }) =>
    part?.platform === platform && part.kind === 'chat' ? { key, id: part.id, name: t(part.name) } : [],
  );
  const found = known.filter(({ id, name }) => `${name} ${id}`.toLowerCase().includes(typed.toLowerCase()));
  const byId = typed && !/\s/u.test(typed) && !known.some(({ id }) => id === typed);
  const choices = [
    ...found.slice(0, MOST_CHATS),
    ...(byId ? [{ key: `${platform}/chat/${typed}`, id: '', name: t('part.chat.by-id', { id: typed }) }] : []),
  ];
  function add(key: string | undefined) {
    if (key === undefined) return;
    showPart(key);
    close();
  }
  return (
    <Dialog
      title={t('part.chat.title', { platform: viewOf(platform, board).label })}
      onClose={close}
      buttons={<Button onClick={close}>{t('ui.review.cancel')}</Button>}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          add((found.find(({ id }) => id === typed) ?? (typed ? choices[0] : undefined))?.key);
        }}
      >
        <label className="tb-part-field">
          {t('part.chat.field')}
          <input
            ref={focusOnOpen}
            className="tb-input"
            maxLength={200}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </label>
      </form>
      <div role="group" aria-label={t('part.chat.known')} className="tb-part-chats">
        {choices.map(({ key, id, name }) => (
          <button key={key} type="button" className="tb-menu-item" onClick={() => add(key)}>
            <span className="tb-clip">{name}</span> {id !== name && <span className="tb-soft">{id}</span>}
          </button>
        ))}
        {found.length > MOST_CHATS && <p className="tb-hint">{t('ui.more', { count: found.length - MOST_CHATS })}</p>}
      </div>
      <p className="tb-hint">{t('part.chat.none')}</p>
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
  const { t, rich } = useWording();
  const form = useId();
  const [text, setText] = useState(owners.join(', '));
  const ids = text.split(/[\s,]+/u).filter(Boolean);
  const values = { platform: viewOf(platform, board).label };
  return (
    <Dialog
      title={t('part.owners.title', values)}
      onClose={close}
      buttons={
        <>
          <Button onClick={close}>{t('ui.review.cancel')}</Button>
          <Button variant="primary" type="submit" form={form} disabled={ids.length === 0}>
            {t('part.owners.apply')}
          </Button>
        </>
      }
    >
      <p>{t('part.owners.intro', values)}</p>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (ids.length === 0) return;
          ask({ kind: 'owners', surface: platform, ids });
          if (thenAdd) showPart(thenAdd);
          close();
        }}
      >
        <label className="tb-part-field">
          {t('part.owners.field')}
          <input
            ref={focusOnOpen}
            className="tb-input"
            maxLength={1000}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <span className="tb-hint">{rich('part.owners.hint')}</span>
        </label>
      </form>
      <p className="tb-soft">{t('part.shared-session')}</p>
    </Dialog>
  );
}
