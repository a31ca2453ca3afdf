import type { ColumnUsage, CallCounts } from '../contract/usage';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import type { Inventory } from '../resolve/inventory';
import { NONE, overlaps } from '../resolve/tool-set';
import { tokensOf } from '../views/tokens';
import { doubtsOf } from './doubts';
import { namerOf, type Tally } from './tally';

export const DAY_SECONDS = 86_400;

/**
 * How much history is needed before a tool is called unused. A chat may be one long conversation, so enough requests
 * can stand in for conversations.
 */
export const ENOUGH = { conversations: 10, requests: 100, days: 3 } as const;

const isEnough = ({ conversations, requests, seconds }: Tally): boolean =>
  (conversations >= ENOUGH.conversations || requests >= ENOUGH.requests) && seconds >= ENOUGH.days * DAY_SECONDS;

function cellsOf(inventory: Inventory, { own, sharers, gained }: ColumnHistory): Map<string, CallCounts> {
  const named = namerOf(inventory);
  const cells = new Map<string, CallCounts>();
  for (const outcome of ['calls', 'refused'] as const) {
    for (const [tool, times] of own[outcome]) {
      const { row } = named(tool);
      for (const id of row === undefined ? [] : [`tool ${tool}`, `toolset ${row}`]) {
        const use = cells.get(id) ?? { calls: 0, refused: 0 };
        cells.set(id, { ...use, [outcome]: use[outcome] + times });
      }
    }
  }
  for (const [doubt, tools] of doubtsOf(inventory, own, sharers, gained)) {
    const ids = inventory.toolsIn(tools).flatMap(({ name, row }) => [`tool ${name}`, `toolset ${row}`]);
    for (const id of ids) if (!cells.has(id)) cells.set(id, { calls: 0, refused: 0, doubt });
  }
  return cells;
}

const mostFirst = (counts: ReadonlyMap<string, number>) =>
  Object.fromEntries([...counts].toSorted(([, one], [, other]) => other - one));

export interface ColumnHistory {
  readonly own: Tally;
  readonly sharers: Tally;
  readonly requests: number;
  /** The tools that a save gave the column too recently for their use to show. */
  readonly gained: readonly string[];
  /** Why some of the column's history could not be read. */
  readonly gap?: Message;
}

export function columnUsage(snapshot: HomeSnapshot, key: string, history: ColumnHistory): ColumnUsage {
  const { own, requests, gap } = history;
  const { saved, deferred } = snapshot;
  const cells = cellsOf(saved.inventory, history);
  const obstacle = gap ?? (isEnough(own) ? undefined : say('usage.too-little', ENOUGH));
  const offered = obstacle ? NONE : offeredBy(snapshot, saved.on(key)) & saved.on(key).chosen;
  const unused = [...saved.inventory.rows.values()]
    .filter(({ name, kind, set }) => kind !== 'unrecognised' && overlaps(set, offered) && !cells.has(`toolset ${name}`))
    .map(({ name, set }) => ({ name, tokens: tokensOf(snapshot, set & offered & ~deferred) }));
  return {
    conversations: own.conversations,
    requests,
    calls: mostFirst(own.calls),
    refused: mostFirst(own.refused),
    cells: Object.fromEntries(cells),
    obstacle,
    unused: unused.toSorted((one, other) => other.tokens - one.tokens),
  };
}
