import { CONTEXT_ENGINE, WILDCARDS } from '../catalog/names';
import { getIn, type Mapping, type Path } from '../config/data';
import { hasOwnContextEngine } from '../config/settings';
import type { ResolvedConfig } from './installation';
import type { Resolution } from './resolution';
import { overlaps, unionOf } from './tool-set';

/** A memory provider and a context engine hand their tools to each session, so no catalog names them. */

export const MEMORY = 'memory';
export const MEMORY_PROVIDER_PATH: Path = [MEMORY, 'provider'];

/** Only a running Hermes can tell whether it loads. */
export function mayHaveProvider(data: Mapping): boolean {
  const name = getIn(data, MEMORY_PROVIDER_PATH);
  return typeof name === 'string' && !['', 'builtin'].includes(name.trim().toLowerCase());
}

/** They come with any name that holds the `memory` tool, and stay when that tool alone is taken away. */
export function getsProvider({ data, inventory, registry }: ResolvedConfig, resolution: Resolution): boolean {
  const { names, subtractions, denials, allowed } = resolution;
  const memory = inventory.setOf([MEMORY]);
  return (
    mayHaveProvider(data) &&
    overlaps(unionOf(names.keys(), registry.gives), memory) &&
    !subtractions.some(({ name }) => name === MEMORY) &&
    !denials.some(({ kind, tools }) => kind !== 'tool' && overlaps(tools, memory & ~allowed))
  );
}

/** They come with the name itself. A wildcard brings them only to TUI and Desktop, which then run without a list. */
function getsEngine({ data }: ResolvedConfig, { names, column }: Resolution): boolean {
  const hasNoList = ['tui', 'desktop'].includes(column.platform) && WILDCARDS.some((name) => names.has(name));
  return hasOwnContextEngine(data) && (names.has(CONTEXT_ENGINE) || hasNoList);
}

/** The toolsets through which a column gets such tools, as long as no request has shown which they are. */
export function unseenInjections(config: ResolvedConfig, resolution: Resolution): string[] {
  const { rows } = config.inventory;
  return [
    ...(getsProvider(config, resolution) && rows.get(MEMORY)?.tools.length === 1 ? [MEMORY] : []),
    ...(getsEngine(config, resolution) && !rows.has(CONTEXT_ENGINE) ? [CONTEXT_ENGINE] : []),
  ];
}
