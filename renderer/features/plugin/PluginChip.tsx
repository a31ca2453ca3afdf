import type { PluginState, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { reviewWith } from '../../state/view';
import { Button, Chip } from '../../ui/controls';
import { Notes } from '../../ui/Notice';
import { closePopoverAround, Popover } from '../../ui/Popover';

const LOOK = {
  missing: { tone: 'quiet', icon: 'dash' },
  damaged: { tone: 'warning' },
  'safe-mode': { tone: 'warning' },
  disabled: { tone: 'quiet', icon: 'dash' },
  outdated: { tone: 'warning' },
  active: { tone: 'info' },
  loaded: { tone: 'good' },
} as const satisfies Record<PluginState, object>;

export function PluginChip({ board: { plugin, place, couldWatch } }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { state, folder, warnings, lacksPanel, isNeeded, restart = 'none' } = plugin;
  const isWarning = warnings.length > 0 || (isNeeded && (state === 'missing' || state === 'disabled'));
  const button = (action: 'install' | 'remove', label: string) => (
    <Button
      variant={action === 'install' ? 'primary' : undefined}
      onClick={(event) => {
        closePopoverAround(event.currentTarget);
        reviewWith({ first: [], last: [{ kind: 'plugin', action }] });
      }}
    >
      {label}
    </Button>
  );

  return (
    <Popover
      label={t('ui.plugin.title')}
      trigger={(props) => (
        <Chip {...(isWarning ? { tone: 'warning' } : LOOK[state])} {...props}>
          {t(`ui.plugin.chip.${state}`, { isNeeded: String(isNeeded), restart })}
        </Chip>
      )}
    >
      <div className="tb-stack">
        <h2>{t('ui.plugin.title')}</h2>
        <p className="tb-soft">{t('ui.plugin.purpose')}</p>
        {couldWatch && <p className="tb-soft">{t('seen.watch.hint')}</p>}
        <p>{t(`ui.plugin.state.${state}`)}</p>
        <Notes notes={warnings.map((message) => ({ tone: 'warning', message }))} />
        {place.home && <code className="tb-soft">{folder}</code>}
        <div className="tb-cluster">
          {state === 'active' || state === 'loaded' || state === 'safe-mode'
            ? lacksPanel && button('install', t('ui.plugin.addPanel'))
            : button('install', t(`ui.plugin.install.${state}`))}
          {state !== 'missing' && !place.runsPanel && button('remove', t('ui.plugin.remove'))}
        </div>
      </div>
    </Popover>
  );
}
