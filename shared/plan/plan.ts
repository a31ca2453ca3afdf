import { sameValue, type Path } from '../config/data';
import type { Rename, TextUndo } from '../config/document';
import { LIMIT_KINDS, limitsIn, type LimitKind } from '../config/limit-kinds';
import { memoByIdentity } from '../memo';
import { PLUGIN_SETTINGS } from '../config/paths';
import { predates } from '../config/plugin-versions';
import type { Intent } from '../contract/intents';
import type { Refusal } from '../contract/views';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { blockedTools, deniedEverywhere } from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { onceKeysAreSet } from '../resolve/waiting';
import { targetTools } from './target';
import { intendedOn, type Goal } from './goal';
import { guarded } from './intent';
import { activateExactly, withoutPlugin } from './plugin';
import { createReplayer, type Step } from './replay';
import { differ } from './write';

export interface Plan {
  readonly before: ResolvedConfig;
  readonly after: ResolvedConfig;
  /**
   * The draft to go on with, each step pinned. It leaves out the steps that a later one undid, that change nothing, or
   * that were refused when they were made.
   */
  readonly intents: readonly Intent[];
  readonly refusals: readonly Refusal[];
  /** Present when the draft needs the plugin, and the plugin is not active yet. */
  readonly pluginNeed?: { readonly canDecline: boolean };
  /** The plugin's files are to be written, or removed. */
  readonly pluginFiles?: 'install' | 'remove';
  /** The tools that each column would gain unasked if the plugin were not running. */
  readonly widerWithoutPlugin: ReadonlyMap<string, ToolSet>;
  /** Keys whose earlier copies are to be removed from the text. */
  readonly dropDuplicates: readonly Path[];
  /** List items that the draft only spells another way. */
  readonly renames: readonly Rename[];
  /** The settings that the draft's fixes and restores write. */
  readonly fixedPaths: readonly Path[];
  /** Present when the draft takes a save back. */
  readonly textUndo?: TextUndo;
  /**
   * The steps that switch tools off and that no later step takes back, even those that find their tools off already.
   */
  readonly switchesOff: readonly Intent[];
  /** Whether something outside Toolboard has already switched a tool that a step was to switch. */
  readonly isPartlyDone: boolean;
  readonly changesConfig: boolean;
}

/**
 * A config whose `selected` tools are those without the plugin. Only custom toolsets make that differ from the given
 * one.
 */
const selectingAlone = memoByIdentity((config: ResolvedConfig) =>
  config.registry.custom.size > 0 ? withoutPlugin(config) : config,
);

function widerWithoutPlugin(
  saved: ResolvedConfig,
  drafted: ResolvedConfig,
  goals: readonly Goal[],
): Map<string, ToolSet> {
  const [before, after] = [selectingAlone(saved), selectingAlone(drafted)];
  const gains = distinctColumns(saved, drafted).map((column) => {
    const [was, is] = [before.on(column), after.on(column)];
    const gained = (is.selected & ~was.selected) | (was.hidden & is.selected & ~is.hidden);
    const intended = gained && unionOf(goals, (goal) => intendedOn(goal, drafted, column));
    // A tool that the column has now is no gain, as when the members of a deleted custom toolset take its place.
    return [column, gained && gained & ~intended & ~saved.on(column).chosen] as const;
  });
  return new Map(gains.filter(([, tools]) => tools !== NONE));
}

/** Whether the draft changes a lock, or locks a column that is locked already. */
function reliesOnLocks(saved: ResolvedConfig, drafted: ResolvedConfig, goals: readonly Goal[]): boolean {
  return distinctColumns(saved, drafted).some((column) => {
    const { locks, lockedOut } = drafted.on(column);
    return (
      locks.length > 0 &&
      (lockedOut !== saved.on(column).lockedOut || goals.some(({ unlist }) => unlist(column) !== NONE))
    );
  });
}

/** The kinds of the limits that a draft adds or changes. */
function kindsWritten(saved: ResolvedConfig, drafted: ResolvedConfig): LimitKind[] {
  if (!differ(saved, drafted, PLUGIN_SETTINGS)) return [];
  return limitsIn(drafted.data).flatMap(({ kind, path }) => (differ(saved, drafted, path) ? kind : []));
}

function reliesOnPlugin(saved: ResolvedConfig, drafted: ResolvedConfig, goals: readonly Goal[]): boolean {
  if (reliesOnLocks(saved, drafted, goals)) return true;
  // Kept tools come with a denied row, which holds back later tools even where it takes none away today.
  const mattersWithoutTicks = (kind: LimitKind) => kind === 'keep' || LIMIT_KINDS[kind].decides === 'condition';
  if (kindsWritten(saved, drafted).some(mattersWithoutTicks)) return true;
  if ((deniedEverywhere(drafted) & ~deniedEverywhere(saved)) !== NONE) return true;
  return distinctColumns(saved, drafted).some((column) => {
    const [was, is] = [saved.on(column), drafted.on(column)];
    const held = is.selected & is.denied;
    const isNew = (held & ~(was.selected & was.denied)) !== NONE;
    const deniedOnRequest = is.denied && is.denied & unionOf(goals, ({ off }) => off(column));
    return isNew || (deniedOnRequest !== NONE && overlaps(deniedOnRequest, onceKeysAreSet(drafted, is).selected));
  });
}

function counts({ intent, planned, config }: Step, previous: ResolvedConfig): boolean {
  if (planned.kind === 'refused') return intent.seen !== undefined;
  if (intent.kind === 'plugin' || (intent.kind === 'edit' && intent.dropDuplicates)) return true;
  if (config.pluginActive !== previous.pluginActive) return true;
  const asksForPlugin = !config.pluginActive && reliesOnPlugin(previous, config, [planned.goal]);
  return asksForPlugin || !sameValue(previous.state.data, config.state.data);
}

function isLastingSwitchOff({ intent, planned }: Step, after: ResolvedConfig): boolean {
  if (planned.kind === 'refused' || !('target' in intent)) return false;
  const tools = targetTools(after, intent.target);
  if (intent.kind === 'everywhere') return intent.to === 'blocked' && covers(blockedTools(after), tools);
  return intent.kind === 'switch' && !intent.on && !intent.columns.some((key) => overlaps(after.on(key).chosen, tools));
}

interface InstalledPlugin {
  /** A damaged plugin counts as not installed, but has files to remove. */
  readonly isDamaged?: boolean;
  readonly version?: string;
}

function conclude(
  saved: ResolvedConfig,
  steps: readonly Step[],
  declinePlugin: boolean,
  plugin: InstalledPlugin,
): Plan {
  const played = steps.at(-1)?.config ?? saved;
  const restoresPlugin =
    played.pluginActive &&
    !saved.state.pluginInstalled &&
    steps.some(({ intent }) => intent.kind === 'edit' && intent.needsPlugin);
  const drafted = restoresPlugin && declinePlugin ? withoutPlugin(played) : played;
  const goals = steps.flatMap(({ planned }) => (planned.kind === 'planned' ? planned.goal : []));
  const refusals = steps.flatMap(({ index, planned }): Refusal[] => {
    if (planned.kind === 'planned') return [];
    const { kind: _, ...refusal } = planned;
    return [{ index, ...refusal }];
  });
  const pluginAction = steps.map(({ intent }) => intent).findLast((intent) => intent.kind === 'plugin')?.action;
  const wider = drafted === saved ? new Map<string, ToolSet>() : widerWithoutPlugin(saved, drafted, goals);

  const mustActivate = !drafted.pluginActive && (wider.size > 0 || reliesOnPlugin(saved, drafted, goals));
  const isOffered = mustActivate || restoresPlugin;
  const canDecline = isOffered && wider.size === 0;
  const isDeclined = canDecline && (declinePlugin || pluginAction === 'remove');
  const activation = mustActivate && !isDeclined ? guarded(drafted, activateExactly(drafted)) : undefined;
  if (activation?.kind === 'refused') {
    refusals.push({ index: steps.at(-1)?.index ?? 0, code: activation.code, message: activation.message });
  }
  const after = activation?.kind === 'planned' ? activation.config : drafted;
  const isActivated = after.pluginActive && !saved.pluginActive;
  const isTooOld =
    (predates(plugin.version, 'lock') && reliesOnLocks(saved, drafted, goals)) ||
    kindsWritten(saved, drafted).some((kind) => predates(plugin.version, kind));
  const isUpdated = !declinePlugin && isTooOld;
  const edits = steps.flatMap(({ intent, planned }) =>
    intent.kind === 'edit' && planned.kind === 'planned' ? intent : [],
  );
  const dropDuplicates = edits.flatMap((edit) => edit.dropDuplicates ?? []);
  const isRemoved =
    (saved.state.pluginInstalled || (plugin.isDamaged === true && pluginAction === 'remove')) &&
    !after.state.pluginInstalled;
  return {
    before: saved,
    after,
    intents: steps.filter((step, at) => counts(step, steps[at - 1]?.config ?? saved)).map(({ intent }) => intent),
    refusals,
    pluginNeed:
      pluginAction === undefined && (isOffered || isActivated) && !saved.pluginActive ? { canDecline } : undefined,
    pluginFiles: isRemoved
      ? 'remove'
      : isActivated || ((pluginAction === 'install' || isUpdated) && after.pluginActive)
        ? 'install'
        : undefined,
    widerWithoutPlugin: wider,
    dropDuplicates,
    renames: edits.flatMap(({ rename }) => rename ?? []),
    fixedPaths: edits.flatMap((intent) => intent.edits.map(({ path }) => path)),
    textUndo: edits.findLast(({ textUndo }) => textUndo)?.textUndo,
    switchesOff: steps.filter((step) => isLastingSwitchOff(step, after)).map(({ intent }) => intent),
    isPartlyDone: [...(steps.at(-1)?.switchedElsewhere.values() ?? [])].some((tools) => tools !== NONE),
    changesConfig: dropDuplicates.length > 0 || !sameValue(saved.state.data, after.state.data),
  };
}

export type Planner = (draft: readonly Intent[], declinePlugin?: boolean) => Plan;

export function createPlanner(saved: ResolvedConfig, plugin: InstalledPlugin = {}): Planner {
  const replay = createReplayer(saved);
  const usual = memoByIdentity((steps: readonly Step[]) => conclude(saved, steps, false, plugin));
  return (draft, declinePlugin = false) =>
    declinePlugin ? conclude(saved, replay(draft), true, plugin) : usual(replay(draft));
}
