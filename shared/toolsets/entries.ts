import { entryOf } from '../catalog/catalog';
import { BUNDLE_PREFIX, CONTEXT_ENGINE, WILDCARDS } from '../catalog/names';
import { mappingAt } from '../config/data';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { hasOwnContextEngine } from '../config/settings';
import type { ToolList, ToolsetEntry, ToolsetKind } from '../contract/toolsets';
import type { Note } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { registryWithBundles } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { countOf } from '../views/cells';
import { layoutOf } from '../views/layout';
import { quiet } from '../views/notes';
import { costOf } from '../views/tokens';

/**
 * The tools that a name stands for. A custom toolset counts as if the plugin were active, and the default bundle of a
 * plugin's platform as it is on that platform.
 */
export function toolsOf(config: ResolvedConfig, name: string): ToolSet {
  const { members, registered } = registryWithBundles(config);
  return members(name) & registered;
}

/**
 * A toolset that is a row of the matrix is counted as it is there: `browser` without the `web_search` that it borrows.
 */
export const ownToolsOf = (config: ResolvedConfig, name: string): ToolSet =>
  toolsOf(config, name) & (config.inventory.rows.get(name)?.set || ~NONE);

export function listOf(snapshot: HomeSnapshot, set: ToolSet): ToolList {
  const { inventory } = snapshot.saved;
  const has = membership(set);
  return {
    count: countOf(snapshot.saved, set),
    tokens: costOf(snapshot, set),
    deferred: countOf(snapshot.saved, set & snapshot.deferred),
    rows: layoutOf(inventory)
      .rows.filter(({ row }) => row.kind !== 'unrecognised' && overlaps(row.set, set))
      .map(({ row, tools }) => ({
        name: row.name,
        tools: tools.filter(({ position }) => has(position)).map(({ label }) => label),
        known: !overlaps(row.standIn, set),
      })),
  };
}

/** Notes on those of these names and tools that only a running session can be sure about. */
export function liveNotes(
  { capabilities }: HomeSnapshot,
  config: ResolvedConfig,
  names: readonly string[],
  tools: ToolSet,
): Note[] {
  const cdp = capabilities.find(({ id, status }) => id === 'cdp' && status !== 'ready');
  return [
    ...quiet(
      names.includes(CONTEXT_ENGINE),
      say(hasOwnContextEngine(config.data) ? 'toolsets.live.engine' : 'toolsets.live.no-engine'),
    ),
    ...quiet(overlaps(config.inventory.setOf(cdp?.tools ?? []), tools), say('toolsets.live.cdp')),
  ];
}

function kindOf({ inventory, catalog }: ResolvedConfig, name: string): ToolsetKind {
  if (WILDCARDS.includes(name)) return 'wildcard';
  const kind = inventory.rows.get(name)?.kind;
  if (kind === 'mcp' || kind === 'plugin') return kind;
  if (name.startsWith(BUNDLE_PREFIX)) return 'platform';
  const toolset = entryOf(catalog.toolsets, name);
  return toolset?.posture || toolset?.includes.length ? 'composite' : 'core';
}

const KIND_ORDER: readonly ToolsetKind[] = ['custom', 'composite', 'wildcard', 'core', 'mcp', 'plugin', 'platform'];

/** Every toolset, by kind and then by name. */
export const entriesOf = memoByIdentity((config: ResolvedConfig): ToolsetEntry[] => {
  const { catalog, inventory } = config;
  const entry = (name: string, kind: ToolsetKind, ignored = false): ToolsetEntry => {
    const tools = ignored ? NONE : ownToolsOf(config, name);
    const count = countOf(config, tools);
    const isUnknown = count === 0 && !ignored && (tools !== NONE || name === CONTEXT_ENGINE);
    return { name, kind, ignored, count: isUnknown ? undefined : count };
  };
  const names = new Set([
    ...Object.keys(catalog.toolsets),
    ...Object.values(catalog.platforms).map(({ defaultToolset }) => defaultToolset),
    ...[...inventory.rows.values()].filter(({ kind }) => kind !== 'unrecognised').map(({ name }) => name),
    ...WILDCARDS,
  ]);
  const { custom } = registryWithBundles(config);
  return [
    ...[...mappingAt(config.data, PATHS.customToolsets).keys()]
      .filter(Boolean)
      .map((name) => entry(name, 'custom', !custom.has(name))),
    ...[...names].map((name) => entry(name, kindOf(config, name))),
  ].toSorted((a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) || (a.name < b.name ? -1 : 1));
});
