import { toolsetNames } from '../../shared/board/targets';
import { closestName } from '../../shared/catalog/closest';
import { bundlesIn } from '../../shared/resolve/bundles';
import type { Scene } from '../../shared/resolve/world';
import { warn } from './output';

function hintFor(scene: Scene, name: string): string {
  if (bundlesIn(scene.data).has(name)) return 'A custom toolset needs the plugin: toolboard plugin install';
  const row = scene.world.inventory.tools.get(name)?.row;
  if (row !== undefined) return `It is a tool of the toolset "${row}".`;
  const meant = closestName(name, toolsetNames(scene));
  return meant === undefined || meant === name ? '' : `Did you mean "${meant}"?`;
}

/** Hermes starts such a session all the same, so these are warnings. */
export function warnOfIdleNames(scene: Scene, names: readonly string[]): void {
  for (const name of names) warn(`"${name}" gives this session no tools. ${hintFor(scene, name)}`.trim());
}
