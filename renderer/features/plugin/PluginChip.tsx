import type { PluginState, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { reviewWith } from '../../state/view';
import { Button, Chip } from '../../ui/controls';
import { closePopoverAround, Popover } from '../../ui/Popover';

const LOOK = {
  missing: { tone: 'quiet', icon: 'dash' },
  disabled: { tone: 'quiet', icon: 'dash' },
  outdated: { tone: 'warning' },
  active: { tone: 'info' },
  loaded: { tone: 'good' },
} as const satisfies Record<PluginState, object>;

export function PluginChip({ board: { plugin, place } }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { shell } = useBackend();
  const { state, folder } = plugin;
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
        <Chip {...LOOK[state]} {...props}>
          {t(`ui.plugin.chip.${state}`)}
        </Chip>
      )}
    >
      <div className="tb-stack">
        <h2>{t('ui.plugin.title')}</h2>
        <p className="tb-soft">{t('ui.plugin.purpose')}</p>
        <p>{t(`ui.plugin.state.${state}`)}</p>
        {place.home && <code className="tb-soft">{folder}</code>}
        {shell && (
          <div className="tb-cluster">
            {state !== 'active' && state !== 'loaded' && button('install', t(`ui.plugin.install.${state}`))}
            {state !== 'missing' && button('remove', t('ui.plugin.remove'))}
          </div>
        )}
      </div>
    </Popover>
  );
}
