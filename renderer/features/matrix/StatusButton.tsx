import type { ReactNode } from 'react';
import { useWording } from '../../i18n';
import { DropButton } from '../../ui/controls';
import { Popover } from '../../ui/Popover';

/** A button whose popover holds the status chips when the toolbar has no room for them. */
export function StatusButton({ children }: { children: ReactNode }) {
  const label = useWording().t('ui.status');
  return (
    <Popover label={label} trigger={(props) => <DropButton {...props}>{label}</DropButton>}>
      <div className="tb-cluster">{children}</div>
    </Popover>
  );
}
