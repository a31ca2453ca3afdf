import { labelOfKey } from '../catalog/labels';
import { changedPaths, getIn, isList, isMapping, type Path } from '../config/data';
import { isToolSetting } from '../config/paths';
import type { Intent } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { planApproval, planPlainSwitch } from './approval';
import { planCommands, planFolders } from './conditions';
import { planDeleteCustom, planSaveCustom } from './custom';
import { planEdits } from './edits';
import type { Planned } from './goal';
import { planLock, planUnlock } from './locks';
import { columnsNamedBy, planClearPart } from './parts';
import { planOwners, planPeople, refuseOwnerless } from './people';
import { activateExactly, isDormant, planPlugin } from './plugin';
import { planReadOnly } from './read-only';
import { refuse, refuseMisshapen } from './refusal';
import { planEverywhere } from './switches';
import { refuseOverwriting } from './unread-lists';
import { planCopy, planPreset, planReset } from './whole-list';
import { refuseWrongChats } from './wrong-ids';

function dispatch(config: ResolvedConfig, intent: Intent): Planned {
  const unknown = intent.kind === 'edit' ? undefined : columnsNamedBy(intent).find((key) => !config.isColumn(key));
  if (unknown !== undefined)
    return refuse('unknown-platform', say('refusal.unknown-platform', { platform: labelOfKey(unknown) }));
  switch (intent.kind) {
    case 'switch':
      return planPlainSwitch(config, intent);
    case 'approval':
      return planApproval(config, intent);
    case 'everywhere':
      return planEverywhere(config, intent);
    case 'reset':
      return config.column(intent.column).parent ? planClearPart(config, intent.column) : planReset(config, intent);
    case 'preset':
      return planPreset(config, intent);
    case 'copy':
      return planCopy(config, intent);
    case 'lock':
      return planLock(config, intent);
    case 'unlock':
      return planUnlock(config, intent);
    case 'owners':
      return planOwners(config, intent);
    case 'people':
      return planPeople(config, intent);
    case 'folders':
      return planFolders(config, intent);
    case 'commands':
      return planCommands(config, intent);
    case 'read-only':
      return planReadOnly(config, intent);
    case 'plugin':
      return planPlugin(config, intent);
    case 'save-custom':
      return planSaveCustom(config, intent);
    case 'edit':
      return planEdits(config, intent);
    case 'delete-custom':
      return planDeleteCustom(config, intent);
  }
}

function namesCustomToolset(config: ResolvedConfig, intent: Intent): boolean {
  const targets = 'target' in intent ? [intent.target] : intent.kind === 'lock' ? (intent.only ?? []) : [];
  const toolsets = targets.flatMap(({ kind, name }) => (kind === 'toolset' ? name : []));
  return (intent.kind === 'preset' ? [intent.preset] : toolsets).some((name) => isDormant(config, name));
}

/** A section that held a text or a list, and that the plan has replaced by a mapping, which would lose what it held. */
function overwrittenSection(before: ResolvedConfig, after: ResolvedConfig): Path | undefined {
  const holdsOther = (path: Path): boolean => {
    const value = getIn(before.state.data, path) ?? null;
    return value !== null && !isMapping(value) && !(isList(value) && value.length === 0);
  };
  return changedPaths(before.state.data, after.state.data)
    .flatMap((path) => path.map((_, length) => path.slice(0, length)))
    .find(holdsOther);
}

export function planIntent(config: ResolvedConfig, intent: Intent): Planned {
  const ready = namesCustomToolset(config, intent) ? activateExactly(config) : undefined;
  if (ready?.kind === 'refused') return ready;
  const planned = dispatch(ready?.config ?? config, intent);
  // An `edit` intent names what it replaces, so it alone may overwrite a tool setting of the wrong shape.
  if (intent.kind === 'edit') return guarded(config, planned, isToolSetting);
  const overwriting = planned.kind === 'planned' ? refuseOverwriting(config, planned.config, intent) : undefined;
  return (
    overwriting ?? refuseOwnerless(config, planned) ?? refuseWrongChats(config, planned) ?? guarded(config, planned)
  );
}

/** Refuses a plan that would overwrite what the user wrote in a misshapen section. */
export function guarded(
  before: ResolvedConfig,
  planned: Planned,
  mayReplace: (path: Path) => boolean = () => false,
): Planned {
  const section = planned.kind === 'planned' ? overwrittenSection(before, planned.config) : undefined;
  return section && !mayReplace(section) ? refuseMisshapen(section) : planned;
}
