import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { labelsOf } from '../../state/columns';
import { Chip } from '../../ui/controls';
import { Popover } from '../../ui/Popover';

/** Says whether Hermes' gateway is running. It is hidden in a home with no running gateway and no platform in use. */
export function GatewayChip({ board: { gatewayRunning, platforms } }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const inUse = platforms.filter((platform) => platform.inUse).map(({ key }) => key);
  if (!gatewayRunning && inUse.length === 0) return null;
  const state = gatewayRunning ? 'running' : 'stopped';
  return (
    <Popover
      label={t(`ui.gateway.${state}`)}
      trigger={(props) => (
        <Chip tone={gatewayRunning ? 'good' : 'quiet'} icon={gatewayRunning ? 'check' : 'dash'} {...props}>
          {t(`ui.gateway.${state}`)}
        </Chip>
      )}
    >
      <div className="tb-stack">
        <h2>{t(`ui.gateway.${state}`)}</h2>
        {inUse.length > 0 && <p>{t('ui.gateway.inUse', { platforms: labelsOf(inUse, platforms) })}</p>}
        <p className="tb-soft">{rich(`ui.gateway.${state}Hint`)}</p>
      </div>
    </Popover>
  );
}
