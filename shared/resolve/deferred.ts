import { hasRule } from '../catalog/catalog';
import { defersTools, listAt } from '../config/settings';
import type { ResolvedConfig } from './installation';
import { nativeToolsets, rowTools } from './reach';
import { NONE, unionOf, type ToolSet } from './tool-set';

const DEFER_PATH = ['tools', 'tool_search', 'defer'];

/** The tools that Hermes keeps behind `tool_search` rather than in each request. */
export function deferredTools(config: ResolvedConfig): ToolSet {
  const { catalog, inventory, onePlatformToolsets } = config;
  if (!defersTools(config.data)) return NONE;
  const outsideCore = unionOf(inventory.rows.values(), ({ set }) => set) & ~config.registry.core;
  const desktop = [...nativeToolsets(config.columns).keys(), ...onePlatformToolsets.map(({ name }) => name)];
  const direct = hasRule(catalog, 'desktopToolsStayDirect') ? unionOf(desktop, (name) => rowTools(config, name)) : NONE;
  // In the releases that also defer some core tools, `tools.tool_search.defer` replaces the list of those tools.
  const named = catalog.deferredCoreTools && (listAt(config.data, DEFER_PATH) ?? catalog.deferredCoreTools);
  return (outsideCore & ~direct) | inventory.setOf(named?.map((name) => name.trim()) ?? []);
}
