import { labelOfKey } from '../catalog/labels';
import { ALL_COLUMNS, listSettingsOf, PATHS } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import { whyImpossible } from '../resolve/impossible';
import type { ResolvedConfig } from '../resolve/installation';
import { defaultBundle } from '../resolve/platform-names';
import {
  blockedOn,
  blockedTools,
  deniedEverywhere,
  impossibleOn,
  nativeTools,
  sharingList,
  writtenList,
} from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { resolveTarget, EVERY_SERVER, withoutFiltered, type ResolvedTarget } from './target';
import { block, optIntoKanban, optOutOfUnusedKanban, unblock } from './blocks';
import { deny, liftDenialsOf } from './deny';
import { goalOf, within, type Planned } from './goal';
import { keepPlaces, retakePlaces } from './places';
import { refuse } from './refusal';
import { settle, type SettleOptions } from './settle';
import { onByRulesToo, refuseNameless, shutOut } from './unasked';
import { unblockingByLists } from './unblock-offers';
import { differ } from './write';

type Switch = IntentOf<'switch'>;

const finished = (planned: Planned, finish: (config: ResolvedConfig) => ResolvedConfig): Planned =>
  planned.kind === 'planned' ? { ...planned, config: finish(planned.config) } : planned;

function switchOff(config: ResolvedConfig, picked: ResolvedTarget, scope: readonly string[]): Planned {
  const goal = goalOf(config, { columns: scope, off: within(scope, () => picked.tools) });
  const planned = settle(goal, config, { singleToolOf: picked.single });
  if (scope.every((key) => config.column(key).parent)) return planned;
  return finished(planned, (after) => optOutOfUnusedKanban(after, picked.tools));
}

const lift = (config: ResolvedConfig, tools: ToolSet, { single }: ResolvedTarget): ResolvedConfig =>
  retakePlaces(unblock(config, tools, single !== undefined), tools & blockedTools(config));

/**
 * Suggests listing a bundle under its own name rather than as its rows, so that the platform follows later edits of it.
 */
function listing(
  config: ResolvedConfig,
  { bundle }: ResolvedTarget,
  scope: readonly string[],
): SettleOptions['suggestion'] {
  const keys = new Set(scope.map((column) => writtenList(config, column)));
  return (key) =>
    bundle !== undefined && keys.has(key)
      ? [...new Set([...(config.listOf(key) ?? [defaultBundle(config, key)]), bundle])]
      : undefined;
}

/**
 * The tools that a column cannot get. A part that is switched on together with its platform can get what the platform
 * can.
 */
function outOfReach(config: ResolvedConfig, key: string, scope: readonly string[]): ToolSet {
  const { parent, ownList } = config.column(key);
  return parent && !ownList && scope.includes(parent.key)
    ? outOfReach(config, parent.key, scope)
    : impossibleOn(config, key);
}

function switchOn(config: ResolvedConfig, picked: ResolvedTarget, scope: readonly string[], intent: Switch): Planned {
  const tools = withoutFiltered(config, picked);
  const possible = within(scope, (column) => tools & ~outOfReach(config, column, scope));
  const blocked = unionOf(scope, (column) => possible(column) & blockedOn(config, column));
  const isMetWithout = (skipped: ToolSet): boolean =>
    scope.every((column) => covers(config.on(column).chosen, possible(column) & ~skipped));

  if (blocked !== NONE && (intent.ifBlocked === undefined || (intent.ifBlocked === 'skip' && isMetWithout(blocked)))) {
    const { name } = intent.target;
    const [first] = name === EVERY_SERVER ? config.inventory.rowsIn(blocked) : [];
    return refuse('blocked', say('refusal.blocked', { name: first?.name ?? name }), unblockingByLists(config, intent));
  }
  const skipped = intent.ifBlocked === 'skip' ? blocked : NONE;
  const parts = scope.filter((key) => config.column(key).parent);
  const on = (column: string): ToolSet => possible(column) & ~skipped;
  const goal = goalOf(config, { columns: scope, on, may: within(parts, () => tools) });
  const lifted = lift(config, blocked & ~skipped, picked);
  const start = optIntoKanban(lifted, unionOf(scope, goal.on));
  const isOwnList = (key: string): boolean => scope.some((column) => writtenList(config, column) === key);
  const planned = settle(goal, start, {
    singleToolOf: picked.single,
    suggestion: listing(config, picked, scope),
    mayGrow: intent.ifBlocked === 'unblock-by-plugin' ? isOwnList : undefined,
  });

  const withheldOn = (after: ResolvedConfig): string | undefined =>
    intent.columns.find((column) => overlaps(goal.on(column), after.on(column).chosen & ~after.on(column).allowed));
  const withheld = picked.single !== undefined && planned.kind === 'planned' ? withheldOn(planned.config) : undefined;
  return withheld === undefined
    ? planned
    : refuse('needs-shell', say('refusal.needs-shell', { name: intent.target.name, platform: labelOfKey(withheld) }));
}

/**
 * Whether a plan writes a setting that CLI, TUI and Desktop share. Then all three change together. A change that only
 * the plugin makes can tell them apart.
 */
function changesSharedSettings(before: ResolvedConfig, after: ResolvedConfig, sharers: readonly string[]): boolean {
  return [
    ...sharers.flatMap((column) => listSettingsOf(before.column(column).listKey ?? column)),
    PATHS.disabled,
    PATHS.servers,
  ].some((path) => differ(before, after, path));
}

export function planSwitch(config: ResolvedConfig, intent: Switch): Planned {
  const picked = resolveTarget(config, intent.target);
  if (picked.kind === 'refused') return picked;
  const hopeless = intent.columns.find(
    (column) => intent.on && covers(outOfReach(config, column, intent.columns), picked.tools),
  );
  if (hopeless !== undefined)
    return refuse('impossible', whyImpossible(config, hopeless, intent.target.name, picked.tools));

  const nameless = intent.on ? undefined : refuseNameless(config, intent.target, intent.columns);
  if (nameless) return nameless;

  const plan = (scope: readonly string[]): Planned =>
    intent.on
      ? onByRulesToo(config, intent.target, (start) => switchOn(start, picked, scope, intent))
      : shutOut(switchOff(config, picked, scope), intent.target, scope, picked.tools);
  const sharers = [...new Set(intent.columns.flatMap((column) => sharingList(config, column)))].filter(
    (column) => !intent.columns.includes(column) && !covers(nativeTools(config, column), picked.tools),
  );
  const alone = plan(intent.columns);
  // If the named columns already have the tools, the columns that share their list are left as they are.
  if (sharers.length === 0 || alone.kind === 'refused' || (alone.config === config && intent.on)) return alone;
  if (intent.ifBlocked === 'unblock-by-plugin') return alone;
  const together = plan([...intent.columns, ...sharers]);
  return together.kind === 'planned' && changesSharedSettings(config, together.config, sharers) ? together : alone;
}

function planBlock(config: ResolvedConfig, picked: ResolvedTarget): Planned {
  const goal = goalOf(config, { off: () => picked.tools });
  const blocked = block(config, picked);
  // The plugin denies the tools that none of Hermes' settings can block, even if no platform has them today.
  const rest = picked.tools & blocked.registry.registered & ~blockedTools(blocked);
  const start = deny(blocked, ALL_COLUMNS, rest, (row) => row !== picked.single);
  const planned = settle(goal, start, { denyEverywhere: picked.tools, singleToolOf: picked.single });
  return finished(planned, (after) => keepPlaces(config, after, picked.tools));
}

function planUnblock(config: ResolvedConfig, picked: ResolvedTarget): Planned {
  // A server that was blocked as a whole keeps its filter when it is unblocked.
  const passing = withoutFiltered(config, picked);
  const tools = covers(blockedTools(config), passing) ? passing : picked.tools;
  const lifted = liftDenialsOf(lift(config, tools, picked), ALL_COLUMNS, tools);
  const stillDenied = deniedEverywhere(config) & ~deniedEverywhere(lifted) & ~tools;
  const planned = settle(
    goalOf(config, { may: () => tools }),
    deny(lifted, ALL_COLUMNS, stillDenied, () => false),
  );
  return planned.kind === 'planned' && covers(blockedTools(planned.config), tools)
    ? refuse('still-blocked', say('refusal.still-blocked'))
    : planned;
}

export function planEverywhere(config: ResolvedConfig, { target, to }: IntentOf<'everywhere'>): Planned {
  const picked = resolveTarget(config, target);
  if (picked.kind === 'refused') return picked;
  if (to === 'blocked') return refuseNameless(config, target) ?? planBlock(config, picked);
  if (to === 'unblocked') return planUnblock(config, picked);
  const columns = config.platforms.filter((column) => !covers(impossibleOn(config, column), picked.tools));
  const intent: Switch = { kind: 'switch', target, columns, on: true, ifBlocked: 'unblock' };
  return onByRulesToo(config, target, (start) => switchOn(start, picked, columns, intent));
}
