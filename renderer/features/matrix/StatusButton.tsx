import type { ReactNode } from 'react';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Popover } from '../../ui/Popover';

/** Holds the chips where there is no room for them. */
export function StatusButton({ children }: { children: ReactNode }) {
  const label = useWording().t('ui.status');
  return (
    <Popover
      label={label}
      trigger={(props) => (
        <Button {...props}>
          {label}
          <Icon name="down" />
        </Button>
      )}
    >
      <div className="tb-cluster">{children}</div>
    </Popover>
  );
}
