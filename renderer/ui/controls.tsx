import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import type { Action } from '../../shared/contract/views';
import { useWording } from '../i18n';
import { addToDraft } from '../state/draft';
import type { Tone } from '../state/notice';
import './box.css';
import './controls.css';
import { Icon, TONE_ICON, type IconName } from './Icon';

type ButtonProps = ComponentProps<'button'>;

/**
 * Props for a control that cannot be used now. Tab skips it, but unlike with `disabled`, it keeps the focus if it has
 * it.
 */
const UNAVAILABLE = { 'aria-disabled': true, tabIndex: -1, onClick: undefined } as const;

export function Button({ variant, disabled, ...props }: ButtonProps & { variant?: 'primary' | 'quiet' | 'link' }) {
  return (
    <button type="button" className="tb-button" data-variant={variant} {...props} {...(disabled && UNAVAILABLE)} />
  );
}

/**
 * Wraps the click handler of a button that disappears once it is used, such as a finding's fix. The next button moves
 * into its place, and must not take the second click of a double click.
 */
export const ignoringSecondClick =
  (onClick: (event: MouseEvent<HTMLElement>) => void) => (event: MouseEvent<HTMLElement>) => {
    if (event.detail <= 1) onClick(event);
  };

/** A button with a down arrow, for opening a menu or a popover. */
export const DropButton = ({ children, ...props }: ComponentProps<typeof Button>) => (
  <Button {...props}>
    {children}
    <Icon name="down" />
  </Button>
);

export function IconButton({ icon, label, ...props }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <button type="button" className="tb-icon-button" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  );
}

/** A button that adds the intents of one of the board's suggested actions to the draft. */
export function ActionButton({ action }: { action: Action }) {
  const { rich } = useWording();
  return (
    <Button onClick={ignoringSecondClick(() => addToDraft(...action.intents))}>
      <span>{rich(action.label)}</span>
    </Button>
  );
}

export function Chip({ tone, icon, children, ...props }: ButtonProps & { tone: Tone; icon?: IconName }) {
  return (
    <button type="button" className="tb-chip" {...props}>
      <Icon name={icon ?? TONE_ICON[tone]} tone={tone} />
      <span>{children}</span>
    </button>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <span className="tb-badge" data-tone={tone}>
      {children}
    </span>
  );
}

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, disabled, onChange, children }: CheckboxProps) {
  return (
    <label className="tb-checkbox">
      <input
        type="checkbox"
        className={checked ? 'tb-box tb-box-on' : 'tb-box'}
        checked={checked}
        onChange={(event) => disabled || onChange(event.target.checked)}
        {...(disabled && UNAVAILABLE)}
      />
      <span>{children}</span>
    </label>
  );
}
