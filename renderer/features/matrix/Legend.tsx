import type { ReactNode } from 'react';
import { CELL } from '../../../shared/contract/cells';
import { useWording } from '../../i18n';
import { BoxSample, STATE_LABEL } from '../../ui/Box';
import { Button, IconButton } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Popover } from '../../ui/Popover';

const STATES = [
  CELL.on,
  CELL.off,
  CELL.mixed,
  CELL.missing,
  CELL.unknown,
  CELL.unenforced,
  CELL.blocked,
  CELL.impossible,
];

export function Deferred({ count }: { count: number }) {
  const { t } = useWording();
  return (
    <span className="tb-soft tb-deferred" role="img" aria-label={t('ui.column.deferred', { count })}>
      +{count}
    </span>
  );
}

export function Legend() {
  const { t, rich } = useWording();
  return (
    <ul className="tb-stack tb-legend">
      {STATES.map((state) => (
        <li key={state}>
          <BoxSample state={state} />
          {t(STATE_LABEL[state])}
        </li>
      ))}
      <li>
        <span className="tb-cell" data-changed />
        {t('ui.legend.changed')}
      </li>
      <li>
        <Icon name="link" />
        {t('ui.legend.shared')}
      </li>
      <li>
        <Icon name="eye" />
        {t('seen.legend')}
      </li>
      <li>
        <Deferred count={3} />
        <span>{rich('ui.legend.deferred')}</span>
      </li>
    </ul>
  );
}

/** `children` follow the legend. */
export function LegendButton({ asIcon, children }: { asIcon: boolean; children?: ReactNode }) {
  const label = useWording().t('ui.legend.title');
  return (
    <Popover
      label={label}
      placement="bottom-end"
      trigger={(props) =>
        asIcon ? (
          <IconButton icon="info" label={label} {...props} />
        ) : (
          <Button variant="quiet" {...props}>
            {label}
          </Button>
        )
      }
    >
      <div className="tb-stack">
        <Legend />
        {children}
      </div>
    </Popover>
  );
}
