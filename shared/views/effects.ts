import { getIn, sameValue } from '../config/data';
import { PLUGIN_SETTINGS } from '../config/paths';
import type { Effect, LimitChange } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { groupedBy, type Change } from '../plan/pinning';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { givenBy, type Resolution } from '../resolve/resolution';
import { covers, NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { inMatrixOrder } from './layout';
import { limitChangesOf, limitChangesOn, movesBetween, ownerChangesOn, worded } from './limit-changes';
import { requestTokens } from './tokens';
import { waitingChangesOn } from './waiting-changes';

function changeBetween(before: Resolution, after: Resolution): Change {
  const [was, is] = [givenBy(before), givenBy(after)];
  return { gained: is & ~was, lost: was & ~is };
}

export const changeOn = (before: ResolvedConfig, after: ResolvedConfig, column: string): Change =>
  changeBetween(before.on(column), after.on(column));

const haveSameSettings = (before: ResolvedConfig, after: ResolvedConfig): boolean =>
  before.pluginActive === after.pluginActive &&
  sameValue(getIn(before.data, PLUGIN_SETTINGS), getIn(after.data, PLUGIN_SETTINGS));

/** Whether the two configs give the same tools under the same limits to the same people. */
export function haveSameEffect(before: ResolvedConfig, after: ResolvedConfig): boolean {
  if (before === after) return true;
  const columns = distinctColumns(before, after);
  if (columns.some((key) => givenBy(before.on(key)) !== givenBy(after.on(key)))) return false;
  const mayWaitDifferently = !sameValue(before.data, after.data);
  if (mayWaitDifferently && columns.some((key) => waitingChangesOn(before, after, key).length > 0)) return false;
  return (
    haveSameSettings(before, after) ||
    (columns.every((key) => limitChangesOn(before, after, key).length === 0) &&
      after.platforms.every((key) => ownerChangesOn(before, after, key).length === 0) &&
      movesBetween(before, after).length === 0)
  );
}

/** Whether a part only loses what its platform loses. That needs no effect of its own. */
function followsPlatform(before: ResolvedConfig, after: ResolvedConfig, key: string): boolean {
  const { parent, ownList } = after.column(key);
  if (!parent || ownList) return false;
  const [own, above] = [changeOn(before, after, key), changeOn(before, after, parent.key)];
  return own.gained === NONE && covers(above.lost, own.lost);
}

/**
 * The names in lists that are no known toolset. Those that may belong to a plugin which Hermes has not answered for are
 * left out.
 */
const idleNames = ({ inventory, unasked }: ResolvedConfig): ToolSet =>
  unionOf(inventory.rows.values(), ({ kind, set }) => (kind === 'unrecognised' ? set : NONE)) & ~unasked.tools;

/** The effects on columns whose only change is what they get once a key is set. */
function waitingEffects(before: ResolvedConfig, after: ResolvedConfig, columns: readonly string[]): Effect[] {
  const byChange = new Map<string, Effect>();
  for (const key of before === after ? [] : columns) {
    const waiting = waitingChangesOn(before, after, key);
    if (waiting.length === 0) continue;
    const change = JSON.stringify(waiting);
    const alike = byChange.get(change)?.columns ?? [];
    byChange.set(change, { columns: [...alike, key], gained: [], lost: [], tokens: 0, limits: [], waiting });
  }
  return [...byChange.values()];
}

/** What each column gains and loses and how its limits change, with columns that change alike put together. */
export function effectsOf(snapshot: HomeSnapshot, before: ResolvedConfig, after: ResolvedConfig): Effect[] {
  const names = (tools: ToolSet): string[] => inMatrixOrder(after.inventory, tools).map(({ name }) => name);
  // Removing an unrecognised name, such as a typo, is not reported as a loss. Adding one is reported as a gain, since a
  // later Hermes may know it.
  const idle = idleNames(before);
  const effect = (columns: string[], was: Resolution, is: Resolution, limits: readonly LimitChange[] = []): Effect => {
    const { gained, lost } = changeBetween(was, is);
    const tokens = requestTokens(snapshot, is) - requestTokens(snapshot, was);
    return {
      columns,
      gained: names(gained),
      lost: names(lost & ~idle),
      tokens,
      limits: limits.map((change) => worded(change)),
    };
  };

  const hasSameSettings = haveSameSettings(before, after);
  const moves = hasSameSettings ? [] : movesBetween(before, after);
  // A list of people that is added or removed gets no effect of its own, because the effects of its people's moves say
  // the same.
  const isToldByMoves = (key: string): boolean =>
    after.column(key).part?.kind === 'people' &&
    moves.some(
      ({ from, to }) => (to === key && !before.parts.includes(key)) || (from === key && !after.parts.includes(key)),
    );
  const columns = distinctColumns(before, after).filter((key) => !isToldByMoves(key));
  const groups = groupedBy(columns, (key) => {
    const limits = hasSameSettings ? [] : limitChangesOn(before, after, key);
    const { gained, lost } = changeOn(before, after, key);
    const isTold = limits.length > 0 || !followsPlatform(before, after, key);
    return isTold ? { gained, lost: lost & ~idle, limits } : { gained: NONE, lost: NONE };
  });
  const told = new Set(groups.flatMap((group) => group.columns));
  const untold = columns.filter((key) => !told.has(key) && !told.has(after.column(key).platform));
  return [
    ...groups.map(({ columns: keys, limits }) => effect(keys, before.on(keys[0]), after.on(keys[0]), limits)),
    ...waitingEffects(before, after, untold),
    ...after.platforms.flatMap((key) =>
      ownerChangesOn(before, after, key).map((change) => effect([key], after.on(key), after.on(key), [change])),
    ),
    ...moves.map((move) =>
      effect([move.to], before.on(move.from), after.on(move.to), limitChangesOf(before, after, move)),
    ),
  ];
}
