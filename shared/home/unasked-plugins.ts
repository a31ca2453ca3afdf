import { entryOf } from '../catalog/catalog';
import { overlaid } from '../config/data';
import type { UnaskedPlugin } from '../resolve/unasked';
import type { HomeFiles } from './files';
import { enabledPlugins } from './user-plugins';

/** The enabled plugins whose tools neither the installed Hermes nor the catalog has named. */
export function unaskedPlugins({ facts, choice, asked, document, overlay }: HomeFiles): UnaskedPlugin[] {
  const { catalog } = choice;
  const answer = choice.isHermesOwn ? asked : undefined;
  return enabledPlugins(facts, overlaid(document.data, overlay)).filter(({ name, key, tools }) => {
    const lacksTools = tools.some((tool) => !entryOf(catalog.tools, tool));
    if (answer) return lacksTools || answer.unloaded.includes(name) || answer.unloaded.includes(key);
    const own = name.replace(/-platform$/, '');
    const isInCatalog =
      catalog.pluginToolsets.includes(own) || entryOf(catalog.separatePlugins, own) || entryOf(catalog.platforms, own);
    // A catalog file may have come from this very home.
    return !isInCatalog && (lacksTools || tools.length === 0);
  });
}
