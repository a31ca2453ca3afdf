import { autoUpdate, computePosition, flip, offset, shift, size, type Placement } from '@floating-ui/dom';
import {
  useId,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type FocusEvent,
  type ReactNode,
  type ToggleEvent,
} from 'react';
import './overlays.css';

type TriggerProps = Pick<ComponentProps<'button'>, 'ref' | 'popoverTarget' | 'aria-haspopup' | 'aria-expanded'>;

export interface PopoverProps {
  label: string;
  /** Draws the button that opens the popover. It must pass these props on to that button. */
  trigger: (props: TriggerProps) => ReactNode;
  placement?: Placement;
  /** The content, which is mounted only while the popover is open. */
  children: ReactNode;
}

type Props = PopoverProps & { role?: 'dialog' | 'menu' } & Pick<ComponentProps<'div'>, 'onKeyDown'>;

const MARGIN = { padding: 8 };
/** In a window of less height than this, in pixels, a popover may cover its button to gain room. */
const LOW_WINDOW = 480;

async function position(anchor: HTMLElement, popover: HTMLElement, placement: Placement) {
  const fitHeight = size({
    ...MARGIN,
    apply: ({ availableHeight }) => popover.style.setProperty('max-height', `${availableHeight}px`),
  });
  const middleware = [offset(6), flip(MARGIN), shift({ ...MARGIN, crossAxis: innerHeight < LOW_WINDOW }), fitHeight];
  const { x, y } = await computePosition(anchor, popover, { placement, strategy: 'fixed', middleware });
  Object.assign(popover.style, { left: `${x}px`, top: `${y}px` });
}

export const closePopoverAround = (element: Element) => element.closest<HTMLElement>('[popover]')?.hidePopover();

/** A native popover: the browser closes it on Escape or a click outside, and gives the focus back. */
export function Popover({ label, trigger, placement = 'bottom-start', role = 'dialog', onKeyDown, children }: Props) {
  const id = useId();
  const anchorRef = useRef<HTMLButtonElement>(null);
  const popoverRef = useRef<HTMLDivElement>(null);
  // This is a time and not a boolean, because the browser reports a close and an immediate reopening as one event, and
  // the focus must then move into the popover again.
  const [openedAt, setOpenedAt] = useState<number>();
  const open = openedAt !== undefined;

  useLayoutEffect(() => {
    const [anchor, popover] = [anchorRef.current, popoverRef.current];
    if (openedAt === undefined || !anchor || !popover) return undefined;
    (popover.querySelector<HTMLElement>('[role^=menuitem]:enabled, [autofocus]') ?? popover).focus({
      preventScroll: true,
    });
    return autoUpdate(anchor, popover, () => void position(anchor, popover, placement));
  }, [openedAt, placement]);

  function onToggle({ target, currentTarget, newState, timeStamp }: ToggleEvent<HTMLElement>) {
    if (target === currentTarget) setOpenedAt(newState === 'open' ? timeStamp : undefined);
  }

  /**
   * Returns the focus to the button on closing. The browser does that itself only for the outermost of nested popovers.
   */
  function giveFocusBack({ target, currentTarget: popover }: ToggleEvent<HTMLElement>) {
    if (target === popover && popover.contains(document.activeElement))
      anchorRef.current?.focus({ preventScroll: true });
  }

  /** Closes the popover when the focus leaves it. Left open, it would cover the control that Tab moves to. */
  function closeOnLeaving({ currentTarget: popover, relatedTarget: next }: FocusEvent<HTMLElement>) {
    if (next && next !== anchorRef.current && !popover.contains(next)) popover.hidePopover();
  }

  return (
    <>
      {trigger({ ref: anchorRef, popoverTarget: id, 'aria-haspopup': role, 'aria-expanded': open })}
      <div
        ref={popoverRef}
        id={id}
        popover="auto"
        className="tb-floating tb-popover"
        role={role}
        aria-label={label}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onBlur={closeOnLeaving}
        onBeforeToggle={giveFocusBack}
        onToggle={onToggle}
      >
        {open && children}
      </div>
    </>
  );
}
