// The enabled plugins that only their files tell of, and the rows that stand for them until Hermes is asked.
import { entryOf, type Catalog } from '../catalog/catalog';
import type { Inventory } from '../resolve/inventory';
import { isCatalogName } from '../resolve/registry';
import type { KnownNames } from '../resolve/sources';
import { unionOf } from '../resolve/tool-set';
import type { Unasked, UnaskedPlugin, UnaskedRow } from '../resolve/unasked';
import type { StoredAnswer } from './stored-answer';
import type { UserPlugin } from './user-plugins';

/** The plugins whose tools neither Hermes' answer nor the catalog names. */
export function unaskedAmong(enabled: readonly UserPlugin[], catalog: Catalog, answer?: StoredAnswer): UnaskedPlugin[] {
  const lacksTools = ({ tools }: UserPlugin): boolean => tools.some((tool) => !entryOf(catalog.tools, tool));
  if (answer) {
    const isUnloaded = ({ name, key }: UserPlugin) => answer.unloaded.includes(name) || answer.unloaded.includes(key);
    return enabled.flatMap((plugin) =>
      lacksTools(plugin) || isUnloaded(plugin) ? { ...plugin, hasFailed: true } : [],
    );
  }
  return enabled.filter((plugin) => {
    const own = plugin.name.replace(/-platform$/, '');
    const isInCatalog =
      catalog.pluginToolsets.includes(own) || entryOf(catalog.separatePlugins, own) || entryOf(catalog.platforms, own);
    // A catalog file may have been made in this very home, and then has all the tools that the manifest promises.
    return !isInCatalog && (lacksTools(plugin) || plugin.tools.length === 0);
  });
}

/** Whether a catalog has every tool and toolset that a plugin's files name. */
export const isAccountedFor = (catalog: Catalog, { tools, toolsets }: UnaskedPlugin): boolean =>
  tools.every((tool) => entryOf(catalog.tools, tool)) && toolsets.every((name) => isCatalogName(catalog, name));

/** One row for the plugin itself, and one for each other toolset that its code names. */
export function rowsFor(
  plugin: UnaskedPlugin,
  { isFree, recordedToolsets, rememberedToolsets }: KnownNames,
): UnaskedRow[] {
  const { name, tools, toolsets, hasComputedToolset = false, hasFailed } = plugin;
  const isNamesake =
    toolsets.length > 0
      ? toolsets.every((toolset) => toolset === name)
      : [...recordedToolsets, ...rememberedToolsets].includes(name);
  const isToolset = isFree(name) && isNamesake && !hasComputedToolset;
  const others = isToolset ? [] : toolsets.filter(isFree);
  // The manifest's tools can be placed only where the code has a single toolset.
  const areToolsInOther = !hasComputedToolset && toolsets.length === 1 && others.length === 1;
  const common = { plugin: name, hasFailed };
  return [
    {
      ...common,
      name: isFree(name) && !others.includes(name) ? name : `plugin-${name}`,
      tools: areToolsInOther ? [] : tools,
      isToolset,
      hasUnnamedToolset: !isToolset && (toolsets.length === 0 || hasComputedToolset),
    },
    ...others.map((other) => ({ ...common, name: other, tools: areToolsInOther ? tools : [], isToolset: true })),
  ];
}

export function unaskedIn(
  inventory: Inventory,
  plugins: readonly UnaskedPlugin[],
  rows: readonly UnaskedRow[],
): Unasked {
  const inInventory = (some: readonly UnaskedRow[]) => some.flatMap(({ name }) => inventory.rows.get(name) ?? []);
  // A name in a list that nothing recognises may be that unnamed toolset.
  const doubtful = rows.some(({ hasUnnamedToolset }) => hasUnnamedToolset)
    ? [...inventory.rows.values()].filter(({ kind }) => kind === 'unrecognised')
    : [];
  return {
    plugins,
    rows,
    tools: unionOf([...inInventory(rows), ...doubtful], ({ set }) => set),
    nameless: unionOf(inInventory(rows.filter(({ isToolset }) => !isToolset)), ({ standIn }) => standIn),
  };
}
