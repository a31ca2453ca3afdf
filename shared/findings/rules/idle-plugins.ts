import { PATHS } from '../../config/paths';
import { getIn } from '../../config/data';
import { namesAt } from '../../config/settings';
import { enabledPlugins, installedPlugins, isNamedIn, type UserPlugin } from '../../evidence/user-plugins';
import { say } from '../../messages';
import { isCatalogName } from '../../resolve/registry';
import { savedLists, type RawFinding, type Subject } from '../subject';

/** Findings about plugins that are installed, but that Hermes does not load. */

function idle({ snapshot: { facts }, config: { data } }: Subject): UserPlugin[] {
  const enabled = enabledPlugins(facts, data);
  const provider = getIn(data, ['memory', 'provider']);
  return installedPlugins(facts).filter(
    (plugin) => !plugin.isProvider && plugin.name !== provider && !enabled.includes(plugin),
  );
}

/** The installed but unloaded plugin whose toolset a name in a list is meant to be, if there is one. */
export function idlePluginBehind(subject: Subject, name: string): UserPlugin | undefined {
  const { catalog, registry, pluginToolsets } = subject.config;
  const givesTools = registry.servers.has(name) || registry.custom.has(name) || isCatalogName(catalog, name);
  if (givesTools || (pluginToolsets.includes(name) && !subject.snapshot.facts.pluginToolsets.includes(name)))
    return undefined;
  return idle(subject).find((plugin) => plugin.name === name || plugin.toolsets.includes(name));
}

export function* idlePlugins(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const code = 'plugin-not-enabled';
  const named = new Set<UserPlugin>();
  for (const { at, names } of savedLists(config)) {
    for (const name of new Set(names)) {
      const plugin = idlePluginBehind(subject, name);
      if (!plugin) continue;
      named.add(plugin);
      const message = say('hermes.finding.listed', { name, plugin: plugin.key });
      yield { code, severity: 'warning', at, item: name, message };
    }
  }
  for (const plugin of idle(subject)) {
    const hasTools = plugin.tools.length + plugin.toolsets.length > 0 || plugin.hasComputedToolset;
    if (!hasTools || named.has(plugin) || isNamedIn(namesAt(config.data, PATHS.disabledPlugins), plugin)) continue;
    const message = say('hermes.finding.installed', { plugin: plugin.key });
    yield { code, severity: 'note', at: PATHS.enabledPlugins, item: plugin.key, message };
  }
}
