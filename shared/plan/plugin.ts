import { getIn, isList } from '../config/data';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { deniedEverywhere, deniedUnder } from '../resolve/reach';
import { deny } from './deny';
import { goalOf, plannedAsIs, type Planned } from './goal';
import { refuseManaged, refuseMisshapen, type Refused } from './refusal';
import { settle } from './settle';
import { addNames, dropName } from './write';

export const withFiles = (config: ResolvedConfig, pluginInstalled: boolean): ResolvedConfig =>
  config.state.pluginInstalled === pluginInstalled ? config : config.configOf({ ...config.state, pluginInstalled });

export const withoutPlugin = (config: ResolvedConfig): ResolvedConfig => withFiles(config, false);

/** A custom toolset that has no tools until the plugin is active. */
export const isDormant = (config: ResolvedConfig, name: string): boolean =>
  !config.pluginActive && !config.registry.isKnown(name) && bundlesIn(config.data).has(name);

/** Installs and enables the plugin, whatever that switches on. */
export function withPlugin(config: ResolvedConfig): ResolvedConfig | Refused {
  const enabled = getIn(config.data, PATHS.enabledPlugins) ?? [];
  // Making a list of it would also start the plugin that it names.
  if (!isList(enabled)) return refuseMisshapen(PATHS.enabledPlugins);
  const listed = addNames(config, PATHS.enabledPlugins, [PLUGIN_NAME]);
  const active = withFiles(dropName(listed, PATHS.disabledPlugins, PLUGIN_NAME), true);
  return active.pluginActive ? active : refuseManaged(PATHS.enabledPlugins);
}

/**
 * Activates the plugin on the way to something else. That also brings the custom toolsets to life,
 * so the tools that they would give unasked are denied.
 */
export function activateExactly(config: ResolvedConfig): Planned {
  const active = withPlugin(config);
  const planned = 'kind' in active ? active : settle(goalOf(config), active, { keepLists: true });
  if (planned.kind === 'refused') return planned;
  // A block only hides such a tool, which would come on once the block is lifted.
  const denyHidden = (next: ResolvedConfig, column: string): ResolvedConfig => {
    const { selected, lockedOut } = next.on(column);
    const woken = selected & ~config.on(column).selected & ~lockedOut & ~deniedUnder(next, column);
    return deny(next, column, woken & deniedEverywhere(next), () => true);
  };
  return { ...planned, config: config.platforms.reduce(denyHidden, planned.config) };
}

export function planPlugin(config: ResolvedConfig, { action }: IntentOf<'plugin'>): Planned {
  const after =
    action === 'install' ? withPlugin(config) : withoutPlugin(dropName(config, PATHS.enabledPlugins, PLUGIN_NAME));
  return 'kind' in after ? after : plannedAsIs(config, after);
}
