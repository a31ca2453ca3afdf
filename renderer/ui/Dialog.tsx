import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import './overlays.css';

interface DialogProps {
  title: string;
  subtitle?: ReactNode;
  /** Large, and of one size whatever it holds. */
  wide?: boolean;
  buttons: ReactNode;
  /** Without it, Escape does nothing. */
  onClose?: () => void;
  children: ReactNode;
}

/** Modal for as long as it is mounted. */
export function Dialog({ title, subtitle, wide, buttons, onClose, children }: DialogProps) {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page is what gives the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className="tb-floating tb-dialog"
      data-wide={wide}
      aria-labelledby={id}
      closedby={onClose ? 'closerequest' : 'none'}
      onCancel={onClose}
    >
      <div className="tb-dialog-head">
        <h2 id={id}>{title}</h2>
        {subtitle}
      </div>
      <div className="tb-stack tb-dialog-body" role="group" aria-labelledby={id} tabIndex={0}>
        {children}
      </div>
      <div className="tb-cluster tb-dialog-buttons">{buttons}</div>
    </dialog>
  );
}

/** React's `autoFocus` acts before the dialog opens, and leaves no attribute for the dialog to find. */
export const focusOnOpen = (input: HTMLInputElement | null) => input?.setAttribute('autofocus', '');
