import type { CommandView } from '../../../shared/contract/toolsets';
import { useWording } from '../../i18n';
import { Names } from '../../ui/Few';
import { Notice } from '../../ui/Notice';
import './commands.css';

function reveal(option: HTMLElement | null) {
  option?.scrollIntoView({ block: 'nearest' });
}

interface PopupProps {
  id: string;
  view: CommandView;
  at: number;
  platform: string;
  /** True if `platform` comes from the focused cell, and so changes when the focus moves. */
  followsFocus: boolean;
  onPick: (text: string) => void;
}

export function CommandPopup({
  id,
  view: { message, isWrong, completions, listing },
  at,
  platform,
  followsFocus,
  onPick,
}: PopupProps) {
  const { t, rich } = useWording();
  return (
    // Preventing the default of mouse-down keeps the focus in the text field when the popup is clicked.
    <div
      className="tb-floating tb-stack tb-command"
      role="group"
      aria-label={t('command.label')}
      tabIndex={listing.length > 0 ? 0 : undefined}
      onMouseDown={(e) => e.preventDefault()}
    >
      <p className="tb-spread">
        <strong>{t('command.platform', { platform })}</strong>{' '}
        {followsFocus && <span className="tb-soft">{t('command.platform-hint')}</span>}
      </p>
      <Notice tone={isWrong ? 'warning' : 'quiet'} role="status">
        {rich(message)}
      </Notice>
      {completions.length > 0 && (
        <div id={id} role="listbox" aria-label={t('command.completions')}>
          {completions.map(({ word, text, hint }, index) => (
            <div
              key={word}
              id={`${id}${index}`}
              ref={index === at ? reveal : undefined}
              role="option"
              aria-selected={index === at}
              onClick={() => onPick(text)}
            >
              <code>{word}</code> {hint && <span className="tb-hint tb-clip">{rich(hint)}</span>}
            </div>
          ))}
        </div>
      )}
      {listing.map(({ label, names }) => (
        <div key={label.id} role="group" aria-label={t(label)} className="tb-stack">
          <span className="tb-caption">{t(label)}</span>
          <Names names={names} limit={40} />
        </div>
      ))}
    </div>
  );
}
