import { useRef } from 'react';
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
import { useFits } from './useFits';

/**
 * The matrix's toolbar, which keeps to one line. If the chips do not fit, those of the capabilities and
 * the gateway move behind a button; in a narrow window all of them do.
 */
export function Toolbar({ board }: { board: ReadyBoard }) {
  const ref = useRef<HTMLDivElement>(null);
  const [isNarrow, fits] = [useIsNarrow(), useFits(ref)];
  const isTight = isNarrow || !fits;
  return (
    <div ref={ref} className="tb-spread tb-toolbar">
      <div className="tb-cluster">
        {isTight ? (
          <StatusButton>
            <CapabilityChips />
            {isNarrow && <PluginChip board={board} />}
            <GatewayChip board={board} />
          </StatusButton>
        ) : (
          <CapabilityChips />
        )}
        {!isNarrow && <PluginChip board={board} />}
        {!isTight && <GatewayChip board={board} />}
      </div>
      <div className="tb-cluster">
        <LegendButton asIcon={isNarrow} />
        <CatalogPicker catalog={board.catalog} />
        <UsagePicker />
        <PlatformPicker platforms={board.platforms} />
      </div>
    </div>
  );
}
