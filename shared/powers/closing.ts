// Plans the change that leaves a way in with no path to a power.
import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import { othersKey, partKey } from '../catalog/parts';
import { limitUnder } from '../config/limit-kinds';
import { ownersOf } from '../config/settings';
import type { Power } from '../contract/access';
import { isId } from '../contract/ids';
import type { Intent, Target } from '../contract/intents';
import { isRead, type ReadProfile } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import { enforcementOn } from '../home/enforcement';
import { planIntent } from '../plan/intent';
import type { ResolvedConfig } from '../resolve/installation';
import { hasGuests, limitsOn } from '../resolve/limits';
import { commandNamedIn } from '../resolve/named-commands';
import type { Resolution } from '../resolve/resolution';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { gapAction } from '../views/gaps';
import { isForStrangers, otherWorkers } from './exposures';
import { isOwnersDirectMessage, callerToolsOn } from './guests';
import { isBypass, pathsOf, type PowerPath } from './paths';
import { configIn, resolutionFor, type DraftedProfiles } from './drafted-profiles';
import { unjudgedTools } from './unjudged';

/**
 * Toolsets that are always switched off whole, since their other tools are useless without the one that opens a path.
 */
const OFF_AS_A_WHOLE = [SHELL_TOOL, 'kanban'];

/**
 * What to switch off to remove `tools`. A whole row is switched off if none of its other tools is on, since Hermes can
 * do that without the plugin.
 */
export function targetsFor({ inventory }: ResolvedConfig, chosen: ToolSet, tools: ToolSet): Target[] {
  const hostPython = inventory.setOf([HOST_PYTHON_TOOL]);
  return inventory.rowsIn(tools).flatMap(({ name, set, standIn }): Target[] => {
    const isWhole = OFF_AS_A_WHOLE.includes(name) || covers(tools, set & chosen) || (tools & standIn) !== NONE;
    // `browser_exec` needs no switch of its own, since it goes off with `terminal`.
    const singles = inventory.toolsIn(tools & set & ~hostPython);
    return isWhole ? [{ kind: 'toolset', name }] : singles.map((tool) => ({ kind: 'tool', name: tool.name }));
  });
}

/**
 * A lock on the tools that the column has now. It leaves out the kanban tools that Hermes hides, which a later opt-in
 * would otherwise let through.
 */
function lockOn({ inventory }: ResolvedConfig, { hidden, chosen }: Resolution, column: string): Intent {
  const servers = inventory
    .rowsIn(chosen)
    .flatMap(({ kind, name }): Target[] => (kind === 'mcp' ? [{ kind: 'toolset', name }] : []));
  return { kind: 'lock', column, ...(hidden !== NONE && { extras: servers }) };
}

/** Takes commands out of a column's own `allowed_commands`, which a lock leaves as it is. */
function withdrawing({ data }: ResolvedConfig, column: string, commands: readonly string[]): Intent[] {
  const named = limitUnder(data, 'commands', column)?.lists.commands ?? [];
  const names = named.filter((name) => !commands.includes(commandNamedIn(data, name).runs));
  return names.length < named.length ? [{ kind: 'commands', column, names }] : [];
}

/** The narrowest column that covers a way in, so that closing it takes nothing from anyone else. */
export function columnCovering(way: WayIn, { data }: ResolvedConfig): string {
  const { kind, platform, column, route, id = '', chats, senders } = way;
  if (!way.caller) return column;
  const isOneChat = kind === 'chat' || route?.chat !== undefined;
  if (isOneChat && isId(platform, 'chat', id)) return partKey({ platform, kind: 'chat', id });
  if (column !== platform) return column;
  if (chats === 'groups') return partKey({ platform, kind: 'groups' });
  const isEveryoneElse = senders === 'others' || senders === 'admins';
  return isEveryoneElse && ownersOf(data, platform).length > 0 ? othersKey(platform) : platform;
}

/**
 * Whether any tool setting can close this path. None stops a memory provider, and no lock shuts a side door for someone
 * who is never a guest.
 */
export function isClosable(way: WayIn, path: PowerPath): boolean {
  const { kind, tools, yieldsToLock } = path;
  if (kind === 'provider' || isBypass(path)) return false;
  if (kind === 'command' && way.onlyOwners) return false;
  const isNeverGuest = way.who === 'local' || isOwnersDirectMessage(way);
  return !(isNeverGuest && yieldsToLock && tools === NONE);
}

/**
 * A fix is planned in rounds, because closing one path can open another: a tool that leaves the list can come back in a
 * cron job.
 */
const MOST_ROUNDS = 4;

/**
 * The next steps towards closing a way's paths to some powers. Empty once all are closed, and undefined if no step
 * helps.
 */
function nextSteps(
  draftedProfiles: DraftedProfiles,
  way: WayIn,
  profile: ReadProfile,
  powers: readonly Power[],
  column: string,
): Intent[] | undefined {
  const callerTools = callerToolsOn({ ...draftedProfiles, assumesPlugin: true }, way, profile);
  const { config, resolution, tools } = callerTools;
  const paths = pathsOf(callerTools, otherWorkers(draftedProfiles)).filter(
    (path) => powers.includes(path.power) && isClosable(way, path),
  );
  // A side door is shut by a lock, so that the tool which leads through it, such as `vision_analyze`, can stay on.
  const needsLock = ({ commands, yieldsToLock }: PowerPath) =>
    Boolean(commands ?? (yieldsToLock && way.who !== 'local' && !isOwnersDirectMessage(way)));
  const unjudged = isForStrangers(way) ? tools & unjudgedTools(config) : NONE;
  const unknownCommands = (isForStrangers(way) && callerTools.unknownCommands) || [];
  const commands = [...paths.flatMap((path) => path.commands ?? []), ...unknownCommands];
  const open = unionOf(paths, (path) => (needsLock(path) ? NONE : path.tools)) | unjudged;
  const keepsKanban =
    resolution.locks.some(({ key }) => key === column) && (resolution.hidden & ~resolution.denied) !== NONE;
  if (paths.length + commands.length === 0 && open === NONE && !keepsKanban) return [];

  // These tools need a lock, because no switch reaches a toolset without a name, or the list that a webhook route
  // brings from another profile.
  const beyond = (resolution.locks.length > 0 ? NONE : config.unasked.nameless) | ~config.on(column).selected;
  const steps = targetsFor(config, resolution.chosen, open & ~beyond).map((target): Intent => ({
    kind: 'switch',
    target,
    columns: [column],
    on: false,
  }));
  if (keepsKanban || overlaps(open, beyond) || paths.some(needsLock) || commands.length > 0)
    steps.push(lockOn(config, resolution, column), ...withdrawing(config, column, commands));
  return steps.length > 0 ? steps : undefined;
}

/** The profile as it would be with every key set and every program installed. */
const withEverythingSetUp = (profile: ReadProfile): ReadProfile => ({
  ...profile,
  snapshot: { ...profile.snapshot, outOfReach: () => NONE },
});

/**
 * The change after which a way of the open profile has no closable path to these powers. Undefined if no tool setting
 * does that.
 */
export function closingOf(
  draftedProfiles: DraftedProfiles,
  way: WayIn,
  powers: readonly Power[],
): Intent[] | undefined {
  const { profile } = way;
  if (!isRead(profile) || !profile.isOpen || way.bypass === 'owner') return undefined;
  const before = configIn(draftedProfiles, profile);
  const column = columnCovering(way, before);
  const { gap } = enforcementOn(profile.snapshot, before, column, 'guests');
  const install = (gap && gapAction(gap)?.intents) || [];
  const hasLimits = limitsOn(before, resolutionFor(before, way)).length > 0;

  const intents: Intent[] = [];
  let config = before;
  let isOpen = false;
  let next: readonly Intent[] | undefined = hasLimits ? install : [];
  for (let round = 0; next && round < MOST_ROUNDS; round++) {
    for (const intent of next) {
      const planned = planIntent(config, intent);
      if (planned.kind !== 'planned') return undefined;
      ({ config } = planned);
      intents.push(intent);
    }
    const drafted = { ...draftedProfiles, drafted: config };
    isOpen ||= nextSteps(drafted, way, profile, powers, column)?.length !== 0;
    // A tool that only lacks its program or its key goes too, or the way would open again once that is set up.
    next = isOpen ? nextSteps(drafted, way, withEverythingSetUp(profile), powers, column) : [];
    if (next?.length === 0) {
      // The review offers to install a missing plugin by itself, but not to update a working one that is too old for
      // guests.
      const needsUpdate = !hasLimits && gap === 'too-old' && hasGuests(config, resolutionFor(config, way));
      return needsUpdate ? [...intents, ...install] : intents;
    }
  }
  return undefined;
}
