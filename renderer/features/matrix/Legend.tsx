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
  CELL.waiting,
  CELL.unknown,
  CELL.unenforced,
  CELL.blocked,
  CELL.impossible,
];

function Legend() {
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
        <span className="tb-box tb-box-on" data-asks="all" />
        {t('approval.legend')}
      </li>
      {(['warning', 'danger'] as const).map((tone) => (
        <li key={tone}>
          <span className="tb-box tb-box-on" data-tone={tone} />
          {t(`ui.alarm.${tone}`)}
        </li>
      ))}
      <li>
        <span className="tb-cell" data-changed />
        {t('ui.legend.changed')}
      </li>
      <li>
        <Icon name="person" />
        {t('cell.only-some.meaning', { who: 'some' })}
      </li>
      <li>
        <Icon name="info" />
        {t('usage.legend')}
      </li>
      <li>
        <Icon name="eye" />
        {t('seen.legend')}
      </li>
      <li>
        <Icon name="search" />
        <span>
          <strong>{t('ui.matrix.onDemand')}</strong>: {rich('ui.legend.deferred')}
        </span>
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
