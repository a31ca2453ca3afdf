import type { Effect } from '../contract/views';
import { NONE, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { givenBy, requestTokens, type Situation } from './situation';

export function changeOn(before: Scene, after: Scene, surface: string): { gained: ToolSet; lost: ToolSet } {
  const [was, is] = [givenBy(before.on(surface)), givenBy(after.on(surface))];
  return { gained: is & ~was, lost: was & ~is };
}

/** What each surface gains and loses, with surfaces that change alike put together. */
export function effectsOf(situation: Situation, before: Scene, after: Scene): Effect[] {
  const names = (tools: ToolSet): string[] => after.world.inventory.toolsIn(tools).map(({ name }) => name);
  const groups: { gained: ToolSet; lost: ToolSet; tokens: number; surfaces: string[] }[] = [];
  for (const surface of after.world.surfaces) {
    const { gained, lost } = changeOn(before, after, surface);
    if ((gained | lost) === NONE) continue;
    const group = groups.find((other) => other.gained === gained && other.lost === lost);
    if (group) group.surfaces.push(surface);
    else {
      const tokens = requestTokens(situation, after.on(surface)) - requestTokens(situation, before.on(surface));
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
