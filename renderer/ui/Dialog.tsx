import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useWording } from '../i18n';
import { Button } from './controls';
import './overlays.css';

interface DialogProps {
  title: string;
  intro?: ReactNode;
  /** Makes the dialog large, with a fixed size whatever it holds. */
  wide?: boolean;
  /** Shown at the foot of the dialog, beside the buttons. */
  status?: ReactNode;
  /** The button that does what the dialog is for. */
  confirm?: { label: string; disabled?: boolean; onClick: () => void };
  /** By default Cancel where there is something to confirm, else Close. */
  closeLabel?: 'ui.cancel' | 'ui.close';
  /** Without it, neither a button nor Escape closes the dialog. */
  onClose?: () => void;
  children: ReactNode;
}

/** A modal dialog, which is open for as long as it is mounted. */
export function Dialog({ title, intro, wide, status, confirm, closeLabel, onClose, children }: DialogProps) {
  const { t } = useWording();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // The browser returns the focus to the opener only if the dialog is closed before it is removed.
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
        {intro && <p className="tb-soft">{intro}</p>}
      </div>
      <div className="tb-stack tb-dialog-body" role="group" aria-labelledby={id} tabIndex={0}>
        {children}
      </div>
      <div className="tb-cluster tb-dialog-buttons">
        {status}
        {onClose && <Button onClick={onClose}>{t(closeLabel ?? (confirm ? 'ui.cancel' : 'ui.close'))}</Button>}
        {confirm && (
          <Button variant="primary" disabled={confirm.disabled} onClick={confirm.onClick}>
            {confirm.label}
          </Button>
        )}
      </div>
    </dialog>
  );
}
