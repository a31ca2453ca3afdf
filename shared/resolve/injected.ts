import { CONTEXT_ENGINE, WILDCARDS } from '../catalog/names';
import { getIn, type Mapping, type Path } from '../config/data';
import { hasOwnContextEngine } from '../config/settings';
import type { ResolvedConfig } from './installation';
import type { Resolution } from './resolution';
import { overlaps, unionOf } from './tool-set';

/** A memory provider and a context engine hand their tools to each session, so no catalog names them. */

export const MEMORY = 'memory';
export const MEMORY_PROVIDER_PATH: Path = [MEMORY, 'provider'];

/** Whether the config names a memory provider. Only a running Hermes can tell whether that provider loads. */
export function mayHaveProvider(data: Mapping): boolean {
  const name = getIn(data, MEMORY_PROVIDER_PATH);
  return typeof name === 'string' && !['', 'builtin'].includes(name.trim().toLowerCase());
}

/**
 * Whether a column gets the memory provider's tools. They come with any toolset that holds the `memory` tool, and stay
 * if only that tool is denied.
 */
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

/**
 * Whether a column gets the context engine's tools. They come with the name `context_engine`. A wildcard brings them
 * only to TUI and Desktop, which then run without a list.
 */
function getsEngine({ data }: ResolvedConfig, { names, column }: Resolution): boolean {
  const hasNoList = ['tui', 'desktop'].includes(column.platform) && WILDCARDS.some((name) => names.has(name));
  return hasOwnContextEngine(data) && (names.has(CONTEXT_ENGINE) || hasNoList);
}

/**
 * The toolsets through which a column gets a provider's or an engine's tools, for as long as no real request has named
 * those tools.
 */
export function unseenInjections(config: ResolvedConfig, resolution: Resolution): string[] {
  const { rows } = config.inventory;
  return [
    ...(getsProvider(config, resolution) && rows.get(MEMORY)?.tools.length === 1 ? [MEMORY] : []),
    ...(getsEngine(config, resolution) && !rows.has(CONTEXT_ENGINE) ? [CONTEXT_ENGINE] : []),
  ];
}
