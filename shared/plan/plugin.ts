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

/** Whether a name is that of a custom toolset that gives no tools yet, because the plugin is not active. */
export const isDormant = (config: ResolvedConfig, name: string): boolean =>
  !config.pluginActive && !config.registry.isKnown(name) && bundlesIn(config.data).has(name);

/**
 * Installs and enables the plugin. Unlike `activateExactly`, it lets custom toolsets give whatever tools they then
 * give.
 */
export function withPlugin(config: ResolvedConfig): ResolvedConfig | Refused {
  const enabled = getIn(config.data, PATHS.enabledPlugins) ?? [];
  // Hermes ignores a text here. Turning it into a list would also start the plugin that it names, which nobody asked
  // for.
  if (!isList(enabled)) return refuseMisshapen(PATHS.enabledPlugins);
  const listed = addNames(config, PATHS.enabledPlugins, [PLUGIN_NAME]);
  const active = withFiles(dropName(listed, PATHS.disabledPlugins, PLUGIN_NAME), true);
  return active.pluginActive ? active : refuseManaged(PATHS.enabledPlugins);
}

/**
 * Activates the plugin for another change that needs it. Custom toolsets start to work then too, so the tools that they
 * would give unasked are denied.
 */
export function activateExactly(config: ResolvedConfig): Planned {
  const active = withPlugin(config);
  const planned = 'kind' in active ? active : settle(goalOf(config), active, { keepLists: true });
  if (planned.kind === 'refused') return planned;
  // A custom toolset's tool that is blocked everywhere is denied here too, or it would come on once the block is
  // lifted.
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
