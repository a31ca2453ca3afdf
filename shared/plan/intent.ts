import { changedPaths, getIn, isList, isMapping, type Path } from '../config/data';
import { isToolSetting } from '../config/paths';
import type { Intent } from '../contract/intents';
import { bundlesIn } from '../resolve/bundles';
import type { Scene } from '../resolve/world';
import { planDeleteCustom, planSaveCustom } from './custom';
import { planEdits } from './edits';
import type { Planned } from './goal';
import { activateExactly, planPlugin } from './plugin';
import { refuseMisshapen } from './refusal';
import { planEverywhere, planSwitch } from './switches';
import { refuseOverwriting } from './unread-lists';
import { planCopy, planPreset, planReset } from './whole-list';

function dispatch(scene: Scene, intent: Intent): Planned {
  switch (intent.kind) {
    case 'switch':
      return planSwitch(scene, intent);
    case 'everywhere':
      return planEverywhere(scene, intent);
    case 'reset':
      return planReset(scene, intent);
    case 'preset':
      return planPreset(scene, intent);
    case 'copy':
      return planCopy(scene, intent);
    case 'plugin':
      return planPlugin(scene, intent);
    case 'save-custom':
      return planSaveCustom(scene, intent);
    case 'edit':
      return planEdits(scene, intent);
    case 'delete-custom':
      return planDeleteCustom(scene, intent);
  }
}

function namesCustomToolset(scene: Scene, intent: Intent): boolean {
  const name =
    intent.kind === 'preset'
      ? intent.preset
      : 'target' in intent && intent.target.kind === 'toolset' && intent.target.name;
  return name !== false && !scene.registry.isKnown(name) && bundlesIn(scene.data).has(name);
}

/** A section that had to become a mapping, and whose text or list would be lost. */
function overwrittenSection(before: Scene, after: Scene): Path | undefined {
  const holdsOther = (path: Path): boolean => {
    const value = getIn(before.state.data, path) ?? null;
    return value !== null && !isMapping(value) && !(isList(value) && value.length === 0);
  };
  return changedPaths(before.state.data, after.state.data)
    .flatMap((path) => path.map((_, length) => path.slice(0, length)))
    .find(holdsOther);
}

export function planIntent(scene: Scene, intent: Intent): Planned {
  const ready = !scene.pluginActive && namesCustomToolset(scene, intent) ? activateExactly(scene) : undefined;
  if (ready?.kind === 'refused') return ready;
  const planned = dispatch(ready?.scene ?? scene, intent);
  // An edit says what it replaces, so it may mend a misshapen tool setting.
  if (intent.kind === 'edit') return guarded(scene, planned, isToolSetting);
  const overwriting = planned.kind === 'planned' ? refuseOverwriting(scene, planned.scene, intent) : undefined;
  return overwriting ?? guarded(scene, planned);
}

/** Refuses a plan that would overwrite what the user wrote in a misshapen section. */
export function guarded(before: Scene, planned: Planned, mayReplace: (path: Path) => boolean = () => false): Planned {
  const section = planned.kind === 'planned' ? overwrittenSection(before, planned.scene) : undefined;
  return section && !mayReplace(section) ? refuseMisshapen(section) : planned;
}
