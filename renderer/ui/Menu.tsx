import { useId, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import { DropButton, IconButton } from './controls';
import { Icon } from './Icon';
import { closePopoverAround, Popover, type PopoverProps } from './Popover';

function moveInMenu(event: KeyboardEvent<HTMLElement>) {
  if (event.key === 'Tab') return event.currentTarget.hidePopover();
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>('[role^=menuitem]:enabled')];
  const here = items.findIndex((item) => item === event.target);
  const next = { ArrowDown: (here + 1) % items.length, ArrowUp: here - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next)?.focus();
}

export const Menu = (props: PopoverProps) => <Popover {...props} role="menu" onKeyDown={moveInMenu} />;

type MenuProps = Omit<PopoverProps, 'trigger'>;

export function IconMenu({ placement, children, ...button }: MenuProps & ComponentProps<typeof IconButton>) {
  return (
    <Menu label={button.label} placement={placement} trigger={(props) => <IconButton {...button} {...props} />}>
      {children}
    </Menu>
  );
}

/** A menu whose button shows the current choice. */
export function DropMenu({
  label,
  chosen,
  children,
  ...button
}: MenuProps & ComponentProps<'button'> & { chosen: string }) {
  const trigger: PopoverProps['trigger'] = (props) => (
    <DropButton {...button} {...props}>
      <span className="tb-clip">{chosen}</span>
    </DropButton>
  );
  return (
    <Menu label={label} trigger={trigger}>
      {children}
    </Menu>
  );
}

export function MenuGroup({ label, hint, children }: { label?: string; hint?: ReactNode; children: ReactNode }) {
  const id = useId();
  return (
    <div role="group" className="tb-menu-group" aria-labelledby={label && id}>
      {label && (
        <div id={id} className="tb-hint tb-menu-label">
          <div className="tb-caption">{label}</div>
          {hint}
        </div>
      )}
      {children}
    </div>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  /** If given, the item is one of a set of radio items, and this says whether it is the chosen one. */
  checked?: boolean;
  disabled?: boolean;
  hint?: ReactNode;
  children: ReactNode;
}

export function MenuItem({ onSelect, checked, disabled, hint, children }: MenuItemProps) {
  return (
    <button
      type="button"
      className="tb-menu-item"
      role={checked === undefined ? 'menuitem' : 'menuitemradio'}
      aria-checked={checked}
      disabled={disabled}
      onClick={(event) => {
        closePopoverAround(event.currentTarget);
        onSelect();
      }}
    >
      <span>
        {children} {hint && <span className="tb-hint">{hint}</span>}
      </span>
      {checked && <Icon name="check" tone="info" />}
    </button>
  );
}
