import { useState } from 'react';
import type { KnownPerson } from '../../../shared/contract/access';
import { isId, notAnId } from '../../../shared/contract/ids';
import { useWording } from '../../i18n';
import { useAnswer } from '../../state/queries';
import { Checkbox } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import { TextField } from '../../ui/TextField';
import './parts.css';

const MOST_PEOPLE = 50;

interface PickerProps {
  platform: string;
  /** The ids of those who are picked. */
  picked: readonly string[];
  /** The ids of those who are not offered, such as the owners for a list of guests. */
  except?: readonly string[];
  onChange: (ids: string[]) => void;
  /** Called when Enter is pressed with nothing typed. */
  onSubmit?: () => void;
  /** False where the picker is not the main thing in its dialog. */
  autoFocus?: boolean;
}

/** Picks people by name from those whom Hermes knows. Anyone else is added by typing their id. */
export function PeoplePicker({ platform, picked, except, onChange, onSubmit, autoFocus = true }: PickerProps) {
  const { t, rich } = useWording();
  const known = (useAnswer('knownPeople', { platform }) ?? []).filter(({ id }) => !except?.includes(id));
  const [text, setText] = useState('');
  const typed = text.trim();
  const isKnown = (id: string) => known.some((person) => person.id === id);
  const everyone: KnownPerson[] = [...picked.filter((id) => !isKnown(id)).map((id) => ({ id })), ...known];
  const found = everyone.filter(({ id, name = '' }) => `${name} ${id}`.toLowerCase().includes(typed.toLowerCase()));
  const isNewId = isId(platform, 'user', typed) && !everyone.some(({ id }) => id === typed);
  const hint = everyone.length + (except?.length ?? 0) > 0 ? 'picker.hint' : 'picker.nobody';

  function pick(id: string, isPicked: boolean) {
    onChange(toggled(picked, id, isPicked));
    setText('');
  }

  /** Enter picks the only person whose name matches the text, or else takes the text as an id. */
  function submit() {
    const [only, second] = found;
    if (typed === '') onSubmit?.();
    else if (only && !second && !only.id.includes(typed)) pick(only.id, true);
    else if (isId(platform, 'user', typed)) pick(typed, true);
  }

  return (
    <>
      <form
        className="tb-part-form"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <TextField label={t('picker.field')} autoFocus={autoFocus} maxLength={200} value={text} onChange={setText} />
      </form>
      <div role="group" aria-label={t('picker.known')} className="tb-stack tb-part-chats tb-people">
        {found.slice(0, MOST_PEOPLE).map(({ id, name }) => (
          <Checkbox key={id} checked={picked.includes(id)} onChange={(isPicked) => pick(id, isPicked)}>
            {name ?? id} {name && <span className="tb-soft">{id}</span>}
          </Checkbox>
        ))}
        {found.length > MOST_PEOPLE && <p className="tb-hint">{t('ui.more', { count: found.length - MOST_PEOPLE })}</p>}
        {isNewId && (
          <Checkbox checked={false} onChange={() => pick(typed, true)}>
            {t('picker.by-id', { id: typed })}
          </Checkbox>
        )}
      </div>
      <p className="tb-hint" role="status">
        {rich(typed !== '' && found.length === 0 && !isNewId ? notAnId(platform, 'user', typed) : hint)}
      </p>
    </>
  );
}
