import type { Resolution } from '../resolve/surface';
import type { ToolSet } from '../resolve/tool-set';
import { offeredBy, type Situation } from './situation';

const BYTES_PER_TOKEN = 4;

export const tokensIn = (schemaBytes: number): number => Math.round(schemaBytes / BYTES_PER_TOKEN);

export function tokensOf({ saved }: Situation, tools: ToolSet): number {
  const bytes = saved.world.inventory.toolsIn(tools).reduce((sum, { schemaBytes }) => sum + schemaBytes, 0);
  return tokensIn(bytes);
}

/** What a surface's tools add to each request. */
export const requestTokens = (situation: Situation, resolution: Resolution): number =>
  tokensOf(situation, offeredBy(situation, resolution) & ~situation.deferred);
