import { offeredBy, type HomeSnapshot } from '../home/snapshot';
import type { Resolution } from '../resolve/resolution';
import { overlaps, type ToolSet } from '../resolve/tool-set';

const BYTES_PER_TOKEN = 4;

export const tokensIn = (schemaBytes: number): number => Math.round(schemaBytes / BYTES_PER_TOKEN);

export function tokensOf({ saved }: HomeSnapshot, tools: ToolSet): number {
  const bytes = saved.inventory.toolsIn(tools).reduce((sum, { schemaBytes }) => sum + schemaBytes, 0);
  return tokensIn(bytes);
}

/** What a column's tools add to each request. The size of `tool_search` is known once it has been seen. */
export function requestTokens(snapshot: HomeSnapshot, resolution: Resolution): number {
  const { deferred, bridgeBytes } = snapshot;
  const offered = offeredBy(snapshot, resolution);
  const bridge = overlaps(offered, deferred) ? bridgeBytes.get(resolution.column.platform) : undefined;
  return tokensOf(snapshot, offered & ~deferred) + tokensIn(bridge ?? 0);
}
