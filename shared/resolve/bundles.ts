import { mappingAt, type Mapping } from '../config/data';
import { MAX_BUNDLE_DEPTH } from '../config/maximums';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { customToolsets } from '../config/settings';
import type { ResolvedConfig } from './installation';
import { createRegistry, type Registry } from './registry';

export type Bundles = ReadonlyMap<string, readonly string[]>;

/** The custom toolsets in a config, whether or not the plugin registers them. */
export const bundlesIn = memoByIdentity((data: Mapping): Bundles =>
  customToolsets(mappingAt(data, PATHS.customToolsets)),
);

/** The shortest chain of bundles that leads from this one back to itself. */
export function cycleThrough(bundles: Bundles, name: string): string[] | undefined {
  const parents = new Map<string, string>();
  const queue = [name];
  for (const bundle of queue) {
    for (const member of bundles.get(bundle) ?? []) {
      if (parents.has(member) || !bundles.has(member)) continue;
      parents.set(member, bundle);
      queue.push(member);
    }
    if (parents.has(name)) break;
  }
  if (!parents.has(name)) return undefined;
  const chain = [name];
  do chain.unshift(parents.get(chain[0] ?? name) ?? name);
  while (chain[0] !== name);
  return chain;
}

/** A bundle that has others nested in it more deeply than the limit. A cycle does not count twice. */
export function tooDeepBundle(bundles: Bundles): string | undefined {
  const depths = new Map<string, number>();
  const depthOf = (name: string, above: number): number => {
    const known = depths.get(name);
    if (known !== undefined || !bundles.has(name)) return known ?? 0;
    if (above > MAX_BUNDLE_DEPTH) return Infinity;
    depths.set(name, 0);
    const depth = 1 + (bundles.get(name) ?? []).reduce((most, member) => Math.max(most, depthOf(member, above + 1)), 0);
    depths.set(name, depth);
    return depth;
  };
  return [...bundles.keys()].find((name) => depthOf(name, 0) > MAX_BUNDLE_DEPTH);
}

/** What each name stands for once the plugin has registered the custom toolsets. */
export const registryWithBundles = memoByIdentity(
  ({ catalog, inventory, registry, data, pluginActive }: ResolvedConfig): Registry =>
    pluginActive ? registry : createRegistry(catalog, inventory, [...registry.servers.values()], bundlesIn(data)),
);
