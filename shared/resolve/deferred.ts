import { hasRule } from '../catalog/catalog';
import { SURFACE_TOOLSETS } from '../catalog/names';
import { defersTools, listAt } from '../config/settings';
import { rowTools } from './reach';
import { NONE, unionOf, type ToolSet } from './tool-set';
import type { Scene } from './world';

const DEFER_PATH = ['tools', 'tool_search', 'defer'];

/** The tools that Hermes keeps behind `tool_search` rather than in each request. */
export function deferredTools(scene: Scene): ToolSet {
  const { catalog, inventory, oneSurfaceToolsets } = scene.world;
  if (!defersTools(scene.data)) return NONE;
  const outsideCore = unionOf(inventory.rows.values(), ({ set }) => set) & ~scene.registry.core;
  const desktop = [...Object.keys(SURFACE_TOOLSETS), ...oneSurfaceToolsets.map(({ name }) => name)];
  const direct = hasRule(catalog, 'desktopToolsStayDirect') ? unionOf(desktop, (name) => rowTools(scene, name)) : NONE;
  // A release that defers tools by name lets the config replace those names.
  const named = catalog.deferredCoreTools && (listAt(scene.data, DEFER_PATH) ?? catalog.deferredCoreTools);
  return (outsideCore & ~direct) | inventory.setOf(named?.map((name) => name.trim()) ?? []);
}
