import { toolBehindDoor } from '../catalog/guests';
import { partKey, platformOf } from '../catalog/parts';
import { ALL_COLUMNS } from '../config/paths';
import { OUTCOMES, type Activity, type ActivityEntry, type ActivityFilter, type LimitLink } from '../contract/activity';
import { allPlatformsBut } from '../contract/where';
import { say, sentences, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { personKeyOf, type Naming } from './names';
import type { Call, NotedCall, ParsedRecord } from './record';

const DAY_MS = 24 * 60 * 60 * 1000;

/** A call is noted under one column, but also belongs to its platform's column and to its chat's. */
export function isInColumns({ column, chat }: Pick<Call, 'column' | 'chat'>, columns: readonly string[] = []): boolean {
  if (columns.length === 0) return true;
  const platform = platformOf(column);
  return [column, platform, partKey({ platform, kind: 'chat', id: chat })].some((key) => columns.includes(key));
}

function fitting(calls: readonly NotedCall[], { person, columns, outcome, days }: ActivityFilter): NotedCall[] {
  const since = days === undefined ? 0 : Date.now() - days * DAY_MS;
  return calls.filter(
    (call) =>
      call.at >= since &&
      (outcome === undefined || call.outcome === outcome) &&
      (person === undefined || personKeyOf(call) === person) &&
      isInColumns(call, columns),
  );
}

function resultOf({ outcome, limit }: NotedCall, naming: Naming): Message {
  if (outcome === 'ran' && limit?.kind === 'approval') return say('activity.ran-once-allowed');
  if (outcome !== 'refused' || !limit) return say(`activity.outcome.${outcome}`);
  const column = limit.column === ALL_COLUMNS ? allPlatformsBut([]) : naming.shortLabelOf(limit.column);
  const refusal = say('activity.refusal', { kind: limit.kind, column });
  return limit.kind === 'folders' ? sentences(refusal, naming.foldersNow(limit.column)) : refusal;
}

function linkOf(
  { outcome, limit, name, column: callersColumn }: NotedCall,
  config: ResolvedConfig,
): LimitLink | undefined {
  if (outcome !== 'refused' || !limit) return undefined;
  const { kind } = limit;
  if (kind === 'unreadable') return { kind: 'findings' };
  // A limit for all platforms has no column of its own, so the link goes to the caller's.
  const column = [limit.column, callersColumn].find(config.isColumn);
  if (column === undefined) return undefined;
  if (kind === 'folders' || kind === 'commands') return { kind, column };
  const tool = toolBehindDoor(name) ?? name;
  return config.inventory.tools.has(tool) ? { kind: 'cell', column, tool } : undefined;
}

/** The people, columns and outcomes that occur in the record. */
function choicesIn(calls: readonly NotedCall[], naming: Naming): Pick<Activity, 'people' | 'columns' | 'outcomes'> {
  const callsByPerson = new Map<string, NotedCall>();
  const columns = new Set<string>();
  for (const call of calls) {
    const key = personKeyOf(call);
    if (!callsByPerson.has(key)) callsByPerson.set(key, call);
    columns.add(call.column);
  }
  const keys = new Set([...columns].flatMap((column) => [platformOf(column), column]));
  return {
    people: [...callsByPerson.values()].map(naming.personOf),
    columns: [...keys].toSorted().map((key) => ({ key, label: naming.labelOfColumn(key) })),
    outcomes: OUTCOMES.filter((outcome) => calls.some((call) => call.outcome === outcome)),
  };
}

export function activityOf(
  { calls, damaged }: ParsedRecord,
  { filter, most }: { filter: ActivityFilter; most?: number },
  config: ResolvedConfig,
  naming: Naming,
): Activity {
  const found = fitting(calls, filter);
  const entries = found.slice(0, most).map((call): ActivityEntry => ({
    ...naming.viewOf(call),
    id: call.id,
    outcome: call.outcome,
    result: resultOf(call, naming),
    link: linkOf(call, config),
  }));
  return { kind: 'read', entries, fitting: found.length, total: calls.length, damaged, ...choicesIn(calls, naming) };
}
