import { columnLabel, labelOfKey } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import { ALL_COLUMNS, PATHS } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import { unseenInjections } from '../resolve/injected';
import type { ResolvedConfig } from '../resolve/installation';
import { isUnknownTool, lockPaths, lockUnder, mayPassLocks } from '../resolve/locks';
import { toolsNeeding } from '../resolve/needs';
import { blockedOn, impossibleOn, rowTools, serverTools, sharingList } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { resolveTarget, targetTools, withoutFiltered } from './target';
import { optIntoKanban } from './blocks';
import { goalOf, plannedAsIs, within, type Planned } from './goal';
import { bestList } from './list-search';
import { writeLock } from './lock-edits';
import { activateExactly, isDormant } from './plugin';
import { managedAmong, refuse, refuseMisshapen, type Refused } from './refusal';
import { settle } from './settle';
import { write } from './write';

type Locking = IntentOf<'lock'>;

/**
 * The columns that are locked together: those that share a list, even while `HERMES_TUI_TOOLSETS` replaces it for some.
 */
function lockedTogether(config: ResolvedConfig, column: string): readonly string[] {
  const local = ['cli', ...config.platforms.filter((key) => config.column(key).variableList)];
  return local.length > 1 && local.includes(column) ? local : sharingList(config, column);
}

/** The tools that `only` names, whether or not a column can have them. */
export function pickedBy(config: ResolvedConfig, { only = [] }: Locking): ToolSet {
  return unionOf(only, (target) => {
    const intended = resolveTarget(config, target);
    return intended.kind === 'resolved' ? withoutFiltered(config, intended) : NONE;
  });
}

function intendedOn(config: ResolvedConfig, intent: Locking, column: string): ToolSet {
  const { selected, denied, hidden } = config.on(column);
  const had = selected & ~denied;
  // Kanban's tools count even where they are hidden, since kanban workers still get them.
  const extras = (had | hidden) & unionOf(intent.extras ?? [], (target) => targetTools(config, target));
  if (intent.only)
    return (pickedBy(config, intent) & ~impossibleOn(config, column) & ~blockedOn(config, column)) | extras;
  return intent.extras ? (had & ~serverTools(config) & ~rowTools(config, KANBAN)) | extras : had;
}

/**
 * The tools that the lock is to let through. For a pinned intent, that is no more than the user saw in its preview, and
 * nothing that has been switched off since.
 */
function keptOn(config: ResolvedConfig, intent: Locking, column: string): ToolSet {
  const { setOf } = config.inventory;
  const { selected, denied, hidden } = config.on(column);
  const pin = intent.kept?.find((each) => each.column === column);
  const gained = setOf(intent.seen?.find(({ columns }) => columns.includes(column))?.gained ?? []);
  const intended = intendedOn(config, intent, column);
  const kept = pin ? intended & setOf(pin.tools) & ((selected & ~denied) | hidden | gained) : intended;
  return kept & ~toolsNeeding(config.inventory, ~kept);
}

/**
 * The rows of a memory provider or a context engine that the lock keeps. Their tools' names are unknown until a real
 * request shows them, so the lock has to name the whole row.
 */
function injectedOn(config: ResolvedConfig, { only }: Locking, column: string): string[] {
  const resolution = config.on(column);
  return unseenInjections(config, resolution).filter(
    (row) =>
      resolution.locks.every(({ rows }) => rows.includes(row)) &&
      (only?.some(({ kind, name }) => kind === 'toolset' && name === row) ?? true),
  );
}

/**
 * Pins a lock to the tools that it keeps. Its changed ticks would not do, since locking what a column has changes none.
 */
export const withKeptTools = (after: ResolvedConfig, intent: Locking): Locking => ({
  ...intent,
  kept: lockedTogether(after, intent.column).map((column) => ({
    column,
    tools: after.inventory.toolsIn(lockUnder(after, column)?.tools ?? NONE).map(({ name }) => name),
  })),
});

/** The tools that a column's own lock withholds, which Hermes' list therefore need not select. */
function beyondLock(config: ResolvedConfig, column: string): ToolSet {
  const resolution = config.on(column);
  const hasOwn = resolution.locks.some(({ key }) => key === column);
  return hasOwn ? resolution.denied & ~mayPassLocks(config, resolution) : NONE;
}

/** Narrows a list to what the locks of its columns allow, so that few tools come back if the plugin does not load. */
export function narrowedToLocks(config: ResolvedConfig, listKey: string): ResolvedConfig {
  const unlist = within(config.readersOf(listKey), (column) => beyondLock(config, column));
  return bestList(goalOf(config, { unlist }), config, listKey);
}

function obstacleTo(config: ResolvedConfig, intent: Locking, scope: readonly string[]): Refused | undefined {
  const malformed = scope.flatMap((column) => config.on(column).denials).find(({ kind }) => kind === 'malformed');
  if (malformed) return refuseMisshapen(malformed.path);
  if (intent.kept?.some(({ tools }) => !tools.every((name) => config.inventory.tools.has(name))))
    return refuse('conflict', say('refusal.conflict.tools', { platform: labelOfKey(intent.column) }));
  const intended = intent.only?.map((target) => resolveTarget(config, target));
  return intended?.find((each) => each.kind === 'refused') ?? managedAmong(config, scope.flatMap(lockPaths));
}

export function planLock(config: ResolvedConfig, intent: Locking): Planned {
  const scope = lockedTogether(config, intent.column);
  const obstacle = obstacleTo(config, intent, scope);
  if (obstacle) return obstacle;

  const kept = within(scope, (column) => keptOn(config, intent, column));
  const locked = scope.reduce((next, column) => {
    const { names = [], rows = [] } = lockUnder(config, column) ?? {};
    const injected = injectedOn(config, intent, column);
    const stays = (row: string) => injected.includes(row) || (!intent.only && !config.inventory.rows.has(row));
    return writeLock(next, column, kept(column), {
      names: names.filter((name) => !intent.only || !isUnknownTool(config, name)),
      rows: [...rows.filter(stays), ...injected],
    });
  }, config);
  const on = within(scope, (column) => kept(column) & pickedBy(config, intent) & ~config.on(column).chosen);
  const goal = goalOf(config, {
    columns: scope,
    on,
    may: within(scope, (column) => kept(column) & config.on(column).hidden & config.on(column).denied),
    off: within(scope, (column) => config.on(column).selected & ~kept(column)),
    unlist: within(scope, (column) => beyondLock(locked, column) & ~kept(column)),
  });
  // A listed custom toolset starts to give tools once the plugin is active, so the list is narrowed in that state.
  const wakesToolsets = [...config.on(intent.column).names.keys()].some((name) => isDormant(config, name));
  const start = wakesToolsets ? activateExactly(locked) : plannedAsIs(config, locked);
  return start.kind === 'refused' ? start : settle(goal, optIntoKanban(start.config, unionOf(scope, on)));
}

function lockedAbove(config: ResolvedConfig, key: string): Refused {
  if (key === ALL_COLUMNS) return refuse('locked-everywhere', say('lock.everywhere'));
  const values = { platform: columnLabel(config.column(key)) };
  const instead = { label: say('lock.unlock-above', values), intents: [{ kind: 'unlock', column: key }] } as const;
  return refuse('locked-above', say('lock.above', values), instead);
}

/**
 * Removes a lock, and leaves Hermes' lists as narrow as they are. The guests' chat commands go too, since that setting
 * alone would still make a part's callers guests.
 */
export function planUnlock(config: ResolvedConfig, { column }: IntentOf<'unlock'>): Planned {
  const locked = lockedTogether(config, column).filter((key) => lockUnder(config, key));
  const paths = locked.flatMap((key) => [...lockPaths(key), [...PATHS.allowedCommands, key]]);
  const after = paths.reduce((next, path) => write(next, path, undefined), config);
  const [above] = after === config ? config.on(column).locks : [];
  if (above) return lockedAbove(config, above.key);
  return managedAmong(config, paths) ?? plannedAsIs(config, after);
}
