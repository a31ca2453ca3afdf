import { closestName } from '../../shared/catalog/closest';
import { bundlesIn } from '../../shared/resolve/bundles';
import type { ResolvedConfig } from '../../shared/resolve/installation';
import { toolsetNames } from '../../shared/views/targets';
import { warn } from './output';

function hintFor(config: ResolvedConfig, name: string): string {
  if (bundlesIn(config.data).has(name)) return 'A custom toolset needs the plugin: toolboard plugin install';
  const row = config.inventory.tools.get(name)?.row;
  if (row !== undefined) return `It is a tool of the toolset "${row}".`;
  const meant = closestName(name, toolsetNames(config));
  return meant === undefined || meant === name ? '' : `Did you mean "${meant}"?`;
}

/** Hermes starts such a session all the same, so these are warnings. */
export function warnOfIdleNames(config: ResolvedConfig, names: readonly string[]): void {
  for (const name of names) warn(`"${name}" gives this session no tools. ${hintFor(config, name)}`.trim());
}
