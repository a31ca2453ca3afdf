import type { Effect } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { givenBy } from '../resolve/resolution';
import { membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { layoutOf } from './layout';
import { requestTokens } from './tokens';

export function changeOn(
  before: ResolvedConfig,
  after: ResolvedConfig,
  surface: string,
): { gained: ToolSet; lost: ToolSet } {
  const [was, is] = [givenBy(before.on(surface)), givenBy(after.on(surface))];
  return { gained: is & ~was, lost: was & ~is };
}

/** What each surface gains and loses, with surfaces that change alike put together. */
export function effectsOf(snapshot: HomeSnapshot, before: ResolvedConfig, after: ResolvedConfig): Effect[] {
  // In the matrix's order, which starts with the most powerful.
  const names = (tools: ToolSet): string[] => {
    const has = membership(tools);
    const rows = layoutOf(after.inventory).rows.filter(({ row }) => overlaps(row.set, tools));
    return rows.flatMap(({ row }) => row.tools.filter(({ position }) => has(position)).map(({ name }) => name));
  };
  const groups: { gained: ToolSet; lost: ToolSet; tokens: number; surfaces: string[] }[] = [];
  for (const surface of after.surfaces) {
    const { gained, lost } = changeOn(before, after, surface);
    if ((gained | lost) === NONE) continue;
    const group = groups.find((other) => other.gained === gained && other.lost === lost);
    if (group) group.surfaces.push(surface);
    else {
      const tokens = requestTokens(snapshot, after.on(surface)) - requestTokens(snapshot, before.on(surface));
      groups.push({ gained, lost, tokens, surfaces: [surface] });
    }
  }
  return groups.map(({ surfaces, gained, lost, tokens }) => ({
    surfaces,
    gained: names(gained),
    lost: names(lost),
    tokens,
  }));
}
