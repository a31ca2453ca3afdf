import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { Popover } from '../../ui/Popover';
import { CapabilityChips } from '../capabilities';
import { CatalogPicker } from '../catalog';
import { PluginChip } from '../plugin';
import { ToolsetDialogs } from '../toolsets';
import { GatewayChip } from './GatewayChip';
import { Legend } from './Legend';
import { PlatformPicker } from './PlatformPicker';

export function Toolbar({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { shell } = useBackend();
  return (
    <div className="tb-toolbar">
      <div className="tb-cluster">
        <CapabilityChips />
        <PluginChip board={board} />
        <GatewayChip board={board} />
      </div>
      <div className="tb-cluster">
        <Popover
          label={t('ui.legend.title')}
          placement="bottom-end"
          trigger={(props) => (
            <Button variant="quiet" {...props}>
              {t('ui.legend.title')}
            </Button>
          )}
        >
          <Legend />
        </Popover>
        <CatalogPicker catalog={board.catalog} />
        <PlatformPicker surfaces={board.surfaces} />
      </div>
      {shell && <ToolsetDialogs board={board} />}
    </div>
  );
}
