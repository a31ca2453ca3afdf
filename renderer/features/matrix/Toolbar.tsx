import type { ReadyBoard } from '../../../shared/contract/views';
import { useIsNarrow } from '../../ui/useIsNarrow';
import { CapabilityChips } from '../capabilities';
import { CatalogPicker } from '../catalog';
import { PluginChip } from '../plugin';
import { UsagePicker } from '../usage';
import { GatewayChip } from './GatewayChip';
import { LegendButton } from './Legend';
import { PlatformPicker } from './PlatformPicker';
import { StatusButton } from './StatusButton';

export function Toolbar({ board }: { board: ReadyBoard }) {
  const isNarrow = useIsNarrow();
  const chips = (
    <>
      <CapabilityChips />
      <PluginChip board={board} />
      <GatewayChip board={board} />
    </>
  );
  return (
    <div className="tb-spread tb-toolbar">
      {isNarrow ? <StatusButton>{chips}</StatusButton> : <div className="tb-cluster">{chips}</div>}
      <div className="tb-cluster">
        <LegendButton asIcon={isNarrow} />
        <CatalogPicker catalog={board.catalog} />
        <UsagePicker />
        <PlatformPicker surfaces={board.surfaces} />
      </div>
    </div>
  );
}
