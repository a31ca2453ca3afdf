import { offeredBy, type HomeSnapshot } from '../home/snapshot';
import type { Resolution } from '../resolve/resolution';
import type { ToolSet } from '../resolve/tool-set';

const BYTES_PER_TOKEN = 4;

export const tokensIn = (schemaBytes: number): number => Math.round(schemaBytes / BYTES_PER_TOKEN);

export function tokensOf({ saved }: HomeSnapshot, tools: ToolSet): number {
  const bytes = saved.inventory.toolsIn(tools).reduce((sum, { schemaBytes }) => sum + schemaBytes, 0);
  return tokensIn(bytes);
}

/** What a surface's tools add to each request. */
export const requestTokens = (snapshot: HomeSnapshot, resolution: Resolution): number =>
  tokensOf(snapshot, offeredBy(snapshot, resolution) & ~snapshot.deferred);
