import { countOf } from '../board/cells';
import { layoutOf } from '../board/layout';
import type { Situation } from '../board/situation';
import { tokensOf } from '../board/tokens';
import { entryOf } from '../catalog/catalog';
import { BUNDLE_PREFIX, CONTEXT_ENGINE, WILDCARDS } from '../catalog/names';
import { mappingAt } from '../config/data';
import { PATHS } from '../config/paths';
import type { ToolList, ToolsetEntry, ToolsetKind } from '../contract/toolsets';
import { registryWithBundles } from '../plan/custom';
import { memoByIdentity } from '../resolve/memo';
import { membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';

/** What a name stands for: a custom toolset as if the plugin ran, a plugin platform's bundle as on that platform. */
export function toolsOf(scene: Scene, name: string): ToolSet {
  const { members, registered } = registryWithBundles(scene);
  return members(name) & registered;
}

export function listOf(situation: Situation, set: ToolSet): ToolList {
  const { inventory } = situation.saved.world;
  const size = (tools: ToolSet) => ({
    count: countOf(situation.saved, tools),
    tokens: tokensOf(situation, tools),
  });
  const has = membership(set);
  return {
    ...size(set),
    deferred: size(set & situation.deferred),
    rows: layoutOf(inventory)
      .rows.filter(({ row }) => row.kind !== 'unrecognised' && overlaps(row.set, set))
      .map(({ row, tools }) => ({
        name: row.name,
        tools: tools.filter(({ position }) => has(position)).map(({ label }) => label),
        known: !overlaps(row.standIn, set),
      })),
  };
}

function kindOf({ world }: Scene, name: string): ToolsetKind {
  if (WILDCARDS.includes(name)) return 'wildcard';
  const kind = world.inventory.rows.get(name)?.kind;
  if (kind === 'mcp' || kind === 'plugin') return kind;
  if (name.startsWith(BUNDLE_PREFIX)) return 'platform';
  const toolset = entryOf(world.catalog.toolsets, name);
  return toolset?.posture || toolset?.includes.length ? 'composite' : 'core';
}

const KIND_ORDER: readonly ToolsetKind[] = ['custom', 'composite', 'wildcard', 'core', 'mcp', 'plugin', 'platform'];

/** Every toolset, by kind and then by name. */
export const entriesOf = memoByIdentity((scene: Scene): ToolsetEntry[] => {
  const { catalog, inventory } = scene.world;
  const entry = (name: string, kind: ToolsetKind, ignored = false): ToolsetEntry => {
    const tools = ignored ? NONE : toolsOf(scene, name);
    const count = countOf(scene, tools);
    const isUnknown = count === 0 && !ignored && (tools !== NONE || name === CONTEXT_ENGINE);
    return { name, kind, ignored, count: isUnknown ? undefined : count };
  };
  const names = new Set([
    ...Object.keys(catalog.toolsets),
    ...Object.values(catalog.platforms).map(({ defaultToolset }) => defaultToolset),
    ...[...inventory.rows.values()].filter(({ kind }) => kind !== 'unrecognised').map(({ name }) => name),
    ...WILDCARDS,
  ]);
  const { custom } = registryWithBundles(scene);
  return [
    ...[...mappingAt(scene.data, PATHS.customToolsets).keys()]
      .filter(Boolean)
      .map((name) => entry(name, 'custom', !custom.has(name))),
    ...[...names].map((name) => entry(name, kindOf(scene, name))),
  ].toSorted((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || (a.name < b.name ? -1 : 1));
});
