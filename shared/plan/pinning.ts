import { labelOfKey, toolLabels } from '../catalog/labels';
import type { Intent, PinnedChange } from '../contract/intents';
import type { LimitChange } from '../contract/views';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { beyondPart, blockedOn } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { rebased, withOldValues } from './edits';
import { goalOf, within, type Planned } from './goal';
import { guarded, planIntent } from './intent';
import { withKeptTools } from './locks';
import { columnsNamedBy } from './parts';
import { refuse, type Refused } from './refusal';
import { settle } from './settle';

/**
 * The first preview pins each intent to the ticks that it changed then. If the file changes afterwards, the intent
 * changes those ticks and no others. A stored draft has the pinned ticks under the key `seen`.
 */

/**
 * By column, the tools that earlier steps were to switch, and that something outside Toolboard has switched since. A
 * later step that is pinned to switching them back would now undo that outside change.
 */
export type SwitchedElsewhere = ReadonlyMap<string, ToolSet>;

export interface Change {
  readonly gained: ToolSet;
  readonly lost: ToolSet;
  readonly limits?: readonly LimitChange[];
}

const UNCHANGED: Change = { gained: NONE, lost: NONE };

function tickChangeOn(before: ResolvedConfig, after: ResolvedConfig, column: string): Change {
  const [was, is] = [before.on(column).chosen, after.on(column).chosen];
  return { gained: is & ~was, lost: was & ~is };
}

/** The columns that change, with those that change alike put together. */
export function groupedBy(all: readonly string[], changeOf: (column: string) => Change) {
  const groups: (Change & { columns: [string, ...string[]]; limitsText: string })[] = [];
  for (const column of all) {
    const { gained, lost, limits = [] } = changeOf(column);
    if ((gained | lost) === NONE && limits.length === 0) continue;
    const limitsText = JSON.stringify(limits);
    const group = groups.find(
      (other) => other.gained === gained && other.lost === lost && other.limitsText === limitsText,
    );
    if (group) group.columns.push(column);
    else groups.push({ gained, lost, limits, limitsText, columns: [column] });
  }
  return groups;
}

/**
 * The columns whose ticks are pinned: all platforms, and the parts that the intent names. Other parts follow their
 * platform.
 */
const pinnedColumns = (config: ResolvedConfig, intent: Intent): string[] => [
  ...new Set([...config.platforms, ...columnsNamedBy(intent).filter(config.isColumn)]),
];

export function pinned(intent: Intent, before: ResolvedConfig, after: ResolvedConfig): Intent {
  const groups = groupedBy(pinnedColumns(before, intent), (column) => tickChangeOn(before, after, column));
  const names = (tools: ToolSet): string[] => before.inventory.toolsIn(tools).map(({ name }) => name);
  const seen = groups.map(({ columns, gained, lost }) => ({ columns, gained: names(gained), lost: names(lost) }));
  if (intent.kind === 'lock') return { ...withKeptTools(after, intent), seen };
  return { ...(intent.kind === 'edit' ? withOldValues(before, intent) : intent), seen };
}

/**
 * The pinned ticks of each column. They are stale if they name a tool that is gone, as after a server's tools are
 * listed.
 */
function pinnedByColumn(config: ResolvedConfig, changes: readonly PinnedChange[]) {
  const { setOf, tools } = config.inventory;
  return new Map(
    changes.flatMap(({ columns, gained, lost }) => {
      const isStale = ![...gained, ...lost].every((name) => tools.has(name));
      const change = { gained: setOf(gained), lost: setOf(lost), isStale };
      return columns.filter(config.isColumn).map((column) => [column, change] as const);
    }),
  );
}

/**
 * Whether an intent asks for tools, so that it can be narrowed to its pinned ticks. The other kinds ask for a setting,
 * and narrowing one would change what it means.
 */
const isAboutTools = (intent: Intent): boolean =>
  ['switch', 'copy', 'preset', 'reset'].includes(intent.kind) || (intent.kind === 'everywhere' && intent.to === 'on');

/** Whether an intent can give no more than the one row that the user picked, whatever tools that row has by now. */
const isBounded = ({ inventory }: ResolvedConfig, intent: Intent): boolean =>
  'target' in intent && (inventory.rows.has(intent.target.name) || (intent.kind === 'switch' && !intent.on));

function conflict(
  config: ResolvedConfig,
  columns: readonly string[],
  kind: 'gives' | 'keeps' | 'lacks',
  wrong: (column: string) => ToolSet,
) {
  const column = columns.find((each) => wrong(each) !== NONE);
  if (column === undefined) return undefined;
  const tools = toolLabels(config.inventory.toolsIn(wrong(column)));
  return refuse('conflict', say(`refusal.conflict.${kind}`, { platform: labelOfKey(column), tools }));
}

function settingConflict(
  before: ResolvedConfig,
  after: ResolvedConfig,
  columns: readonly string[],
  due: (column: string) => Change,
): Refused | undefined {
  return (
    conflict(before, columns, 'gives', (column) => tickChangeOn(before, after, column).gained & ~due(column).gained) ??
    conflict(before, columns, 'keeps', (column) => due(column).lost & after.on(column).chosen) ??
    conflict(before, columns, 'lacks', (column) => due(column).gained & ~after.on(column).chosen)
  );
}

function cutToSize(
  before: ResolvedConfig,
  planned: Extract<Planned, { kind: 'planned' }>,
  columns: readonly string[],
  due: (column: string) => Change,
) {
  const did = (column: string): Change => tickChangeOn(before, planned.config, column);
  if (columns.every((each) => did(each).gained === due(each).gained && did(each).lost === due(each).lost))
    return planned;
  const goal = goalOf(before, {
    columns: columns,
    on: within(columns, (column) => due(column).gained | (did(column).lost & ~due(column).lost)),
    off: (column) => due(column).lost,
  });
  const isDone = columns.every((column) => (due(column).gained | due(column).lost) === NONE);
  return (
    conflict(
      before,
      columns,
      'lacks',
      (column) => due(column).gained & (blockedOn(planned.config, column) | beyondPart(planned.config, column)),
    ) ?? (isDone ? { ...planned, config: before, goal: goalOf(before) } : guarded(before, settle(goal, planned.config)))
  );
}

export interface Replayed {
  /** The intent as it applies to the file as it is now. */
  readonly intent: Intent;
  readonly planned: Planned;
  readonly switchedElsewhere: SwitchedElsewhere;
}

export function planPinned(config: ResolvedConfig, drafted: Intent, earlier: SwitchedElsewhere): Replayed {
  const refused = (planned: Refused): Replayed => ({ intent: drafted, planned, switchedElsewhere: earlier });
  if (!drafted.seen) return { intent: drafted, planned: planIntent(config, drafted), switchedElsewhere: earlier };
  const intent = drafted.kind === 'edit' ? rebased(config, drafted) : drafted;
  if (intent.kind === 'refused') return refused(intent);
  const plain = planIntent(config, intent);
  if (plain.kind === 'refused') return refused(plain);

  const switchedElsewhere = new Map(earlier);
  const due = new Map<string, Change>();
  for (const [column, { gained, lost, isStale }] of pinnedByColumn(config, drafted.seen)) {
    if (isStale && isAboutTools(intent) && !isBounded(config, intent))
      return refused(refuse('conflict', say('refusal.conflict.tools', { platform: labelOfKey(column) })));
    const has = config.on(column).chosen;
    const taken = (earlier.get(column) ?? NONE) | (gained & has) | (lost & ~has);
    // A row that the user unticked goes off as a whole, including any tools that it has gained since.
    const isWhole = 'target' in intent && (isStale || (intent.kind === 'switch' && !intent.on && lost & ~taken));
    const change = isWhole ? tickChangeOn(config, plain.config, column) : { gained, lost };
    switchedElsewhere.set(column, taken);
    due.set(column, { gained: change.gained & ~taken, lost: change.lost & ~taken });
  }
  // A lock is pinned to the tools that it keeps rather than to ticks, so it also takes any tool that has come on since.
  if (intent.kind === 'lock') return { intent, planned: plain, switchedElsewhere };
  const dueOn = (column: string): Change => due.get(column) ?? UNCHANGED;
  const planned = isAboutTools(intent)
    ? cutToSize(config, plain, pinnedColumns(config, intent), dueOn)
    : (settingConflict(config, plain.config, pinnedColumns(config, intent), dueOn) ?? plain);
  return planned.kind === 'refused' ? refused(planned) : { intent, planned, switchedElsewhere };
}
