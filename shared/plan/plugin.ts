import { getIn, isList } from '../config/data';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { namesAt } from '../config/settings';
import type { IntentOf } from '../contract/intents';
import type { Scene } from '../resolve/world';
import { goalOf, plannedAsIs, type Planned } from './goal';
import { refuseLocked, refuseMisshapen, type Refused } from './refusal';
import { settle } from './settle';
import { addNames, writeNames } from './write';

function withoutOurName(scene: Scene, path: readonly string[]): Scene {
  const names = namesAt(scene.data, path);
  const others = names.filter((name) => name !== PLUGIN_NAME);
  return others.length < names.length ? writeNames(scene, path, others) : scene;
}

const withFiles = (scene: Scene, pluginInstalled: boolean): Scene =>
  scene.state.pluginInstalled === pluginInstalled ? scene : scene.world.sceneOf({ ...scene.state, pluginInstalled });

export const withoutPlugin = (scene: Scene): Scene => withFiles(scene, false);

/** Installs and enables the plugin, whatever that switches on. */
export function withPlugin(scene: Scene): Scene | Refused {
  const enabled = getIn(scene.data, PATHS.enabledPlugins) ?? [];
  // Making a list of it would also start the plugin that it names.
  if (!isList(enabled)) return refuseMisshapen(PATHS.enabledPlugins);
  const listed = addNames(scene, PATHS.enabledPlugins, namesAt(scene.data, PATHS.enabledPlugins), [PLUGIN_NAME]);
  const active = withFiles(withoutOurName(listed, PATHS.disabledPlugins), true);
  return active.pluginActive ? active : refuseLocked(PATHS.enabledPlugins);
}

/**
 * Activates the plugin on the way to something else. That also brings the custom toolsets to life,
 * so the tools that they would give unasked are denied.
 */
export function activateExactly(scene: Scene): Planned {
  const active = withPlugin(scene);
  return 'kind' in active ? active : settle(goalOf(scene), active, { keepLists: true });
}

export function planPlugin(scene: Scene, { action }: IntentOf<'plugin'>): Planned {
  const after = action === 'install' ? withPlugin(scene) : withoutPlugin(withoutOurName(scene, PATHS.enabledPlugins));
  return 'kind' in after ? after : plannedAsIs(scene, after);
}
