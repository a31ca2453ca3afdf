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
  if (!catalog.deferredCoreTools) return outsideCore;
  // A release that defers tools by name treats the desktop's like core tools, and lets the config replace the names.
  const desktop = [...Object.keys(SURFACE_TOOLSETS), ...oneSurfaceToolsets.map(({ name }) => name)];
  const named = listAt(scene.data, DEFER_PATH)?.map((name) => name.trim()) ?? catalog.deferredCoreTools;
  return (outsideCore & ~unionOf(desktop, (name) => rowTools(scene, name))) | inventory.setOf(named);
}
