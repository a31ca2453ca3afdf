import type { ComponentProps, ReactNode } from 'react';

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: ReactNode;
  onChange: (text: string) => void;
}

/**
 * Sets the `autofocus` attribute that a dialog looks for as it opens. React's `autoFocus` sets none, and tries to focus
 * while the dialog is still closed.
 */
const focusOnOpen = (input: HTMLInputElement | null) => input?.setAttribute('autofocus', '');

/** A dialog's field. `children` follow it, as part of its label. */
export function TextField({ label, autoFocus, onChange, children, ref: ownRef, ...props }: TextFieldProps) {
  const ref = autoFocus ? focusOnOpen : ownRef;
  return (
    <label className="tb-stack">
      {label}
      <input ref={ref} className="tb-input" onChange={({ target }) => onChange(target.value)} {...props} />
      {children}
    </label>
  );
}
