import { memoByIdentity } from '../memo';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import type { Resolution } from '../resolve/resolution';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';

const BYTES_PER_TOKEN = 4;

export const tokensIn = (schemaBytes: number): number => Math.round(schemaBytes / BYTES_PER_TOKEN);

export function tokensOf({ saved }: HomeSnapshot, tools: ToolSet): number {
  const bytes = saved.inventory.toolsIn(tools).reduce((sum, { schemaBytes }) => sum + schemaBytes, 0);
  return tokensIn(bytes);
}

/**
 * The tools that add nothing to any request: they wait behind `tool_search`, or lack a prerequisite on every platform.
 */
export const weightlessTools = memoByIdentity(
  ({ deferred, saved, outOfReach }: HomeSnapshot): ToolSet =>
    deferred | saved.platforms.map(outOfReach).reduce((everywhere, here) => everywhere & here),
);

/**
 * The tokens that some tools add to each request, which is what switching them off saves. If the column has any of
 * them, only those count; otherwise it is what they would add.
 */
export function costOf(snapshot: HomeSnapshot, tools: ToolSet, resolution?: Resolution): number {
  const offered = resolution ? tools & offeredBy(snapshot, resolution) : NONE;
  return tokensOf(snapshot, (offered || tools) & ~weightlessTools(snapshot));
}

/**
 * The tokens that a column's tools add to each request. `tool_search` itself is counted once a real request has shown
 * its size.
 */
export function requestTokens(snapshot: HomeSnapshot, resolution: Resolution): number {
  const { deferred, bridgeBytes } = snapshot;
  const offered = offeredBy(snapshot, resolution);
  const bridge = overlaps(offered, deferred) ? bridgeBytes.get(resolution.column.platform) : undefined;
  return tokensOf(snapshot, offered & ~deferred) + tokensIn(bridge ?? 0);
}
