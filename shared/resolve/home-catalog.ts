import { entryOf, hasRule, type Catalog } from '../catalog/catalog';
import { BUNDLE_PREFIX, KANBAN } from '../catalog/names';
import { registeredTools, toolsetOf } from '../catalog/outline';
import type { Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { namesAt } from '../config/settings';

/** A plugin is enabled by its name, or by a key such as `platforms/yuanbao`. */
const namesPlugin = (entries: readonly string[], name: string): boolean =>
  entries.some((entry) => [name, `${name}-platform`].includes(entry.slice(entry.lastIndexOf('/') + 1)));

function withSeparatePlugins(catalog: Catalog, data: Mapping, recorded: readonly string[]): Catalog {
  const isPresent = (name: string): boolean =>
    !namesPlugin(namesAt(data, PATHS.disabledPlugins), name) &&
    (recorded.includes(name) || namesPlugin(namesAt(data, PATHS.enabledPlugins), name));
  return Object.entries(catalog.separatePlugins ?? {})
    .filter(([name]) => isPresent(name) && !entryOf(catalog.toolsets, name))
    .reduce(
      (next, [name, { tools, platform }]) => ({
        ...next,
        tools: { ...next.tools, ...Object.fromEntries(registeredTools(name, tools)) },
        toolsets: { ...next.toolsets, [name]: { ...toolsetOf([]), static: false } },
        pluginToolsets: [...next.pluginToolsets, name],
        platforms: platform
          ? { ...next.platforms, [name]: { defaultToolset: BUNDLE_PREFIX + name, plugin: true } }
          : next.platforms,
      }),
      catalog,
    );
}

/**
 * Under the `kanbanByList` rule, kanban is configurable and off by default. A catalog file from an older release does
 * not say so.
 */
function withKanbanRule(catalog: Catalog): Catalog {
  const { configurable, defaultOff } = catalog;
  return hasRule(catalog, 'kanbanByList') && !configurable.includes(KANBAN)
    ? { ...catalog, configurable: [...configurable, KANBAN], defaultOff: [...defaultOff, KANBAN] }
    : catalog;
}

/**
 * A catalog with the separate plugins that one home has. `recorded` are the plugin toolsets that Hermes has recorded
 * there.
 */
export const catalogForHome = (catalog: Catalog, data: Mapping, recorded: readonly string[]): Catalog =>
  withKanbanRule(withSeparatePlugins(catalog, data, recorded));
