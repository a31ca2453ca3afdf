import { spellingsOf } from '../catalog/names';
import { fingerprint } from '../config/fingerprint';
import type { Usage, UsageApi } from '../contract/usage';
import type { Effect } from '../contract/views';
import { historyIds, readEntry, timeOf } from '../history/entries';
import type { Home } from '../home/home';
import type { HomeSnapshot } from '../home/snapshot';
import type { Failure, Store } from '../host/host';
import { createQueue } from '../host/queue';
import { say } from '../messages';
import { columnUsage, DAY_SECONDS, ENOUGH } from './column';
import { historyIn, type History } from './history';
import { placeCallers } from './placing';
import { tallyOf } from './tally';

/**
 * Counts are reused for this long, because each change to the home asks for them again and counting can take seconds.
 */
const REUSED_FOR_MS = 4 * 60_000;

async function recentEffects(store: Store): Promise<Effect[]> {
  const since = Date.now() - ENOUGH.days * DAY_SECONDS * 1000;
  const ids = (await historyIds(store)).filter((id) => timeOf(id) > since);
  return (await Promise.all(ids.map((id) => readEntry(store, id)))).flatMap((entry) => entry?.effects ?? []);
}

function usageOf(
  snapshot: HomeSnapshot,
  days: number,
  parts: readonly string[],
  { callers, gaps }: History,
  recent: readonly Effect[],
): Usage {
  const { inventory, column } = snapshot.saved;
  const gainedOn = (key: string): string[] =>
    recent.flatMap(({ columns, gained }) =>
      columns.includes(key) || columns.includes(column(key).platform) ? gained : [],
    );
  const { columns, unplaced } = placeCallers(snapshot.saved, callers, parts);
  const elsewhere = tallyOf(inventory, unplaced).conversations;
  const gap = gaps.length > 0 ? say('usage.incomplete') : undefined;
  return {
    kind: 'counted',
    days,
    columns: Object.fromEntries(
      columns.map(({ key, own, sharers, followers }) => [
        key,
        columnUsage(snapshot, key, {
          own: tallyOf(inventory, own),
          sharers: tallyOf(inventory, sharers),
          requests: followers.reduce((sum, { events }) => sum + (events.request ?? 0), 0),
          gained: gainedOn(key),
          gap,
        }),
      ]),
    ),
    notes: [...gaps, ...(elsewhere > 0 ? [say('usage.unplaced', { count: elsewhere })] : [])],
  };
}

export function usageService(home: Home): UsageApi {
  const inTurn = createQueue();
  const counted = new Map<number, { readonly at: number; readonly names: string; readonly history: History }>();

  async function historyOf({ saved }: HomeSnapshot, days: number, fresh?: boolean): Promise<History | Failure> {
    const tools = [...saved.inventory.tools.keys()].flatMap(spellingsOf);
    const [at, names, known] = [Date.now(), fingerprint(tools), counted.get(days)];
    if (!fresh && known?.names === names && at - known.at < REUSED_FOR_MS) return known.history;
    const files = await home.host.readUsage({ since: at / 1000 - days * DAY_SECONDS, tools });
    const history = Array.isArray(files) ? historyIn(files) : files;
    if (history.kind === 'read') counted.set(days, { at, names, history });
    else counted.delete(days);
    return history;
  }

  return {
    async usage({ days, fresh, parts = [] }) {
      const history = await inTurn(() => home.answer((snapshot) => historyOf(snapshot, days, fresh)));
      if (history?.kind !== 'read') return history;
      const recent = await recentEffects(home.host.store);
      return home.answer((snapshot) => usageOf(snapshot, days, parts, history, recent));
    },
  };
}
