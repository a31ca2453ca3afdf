import type { Failure, Store } from '../board/host';
import { isText, isTextList, isTime, readStored, writeStored } from '../board/stored';
import type { Effect } from '../contract/views';

const HISTORY_FOLDER = 'history';
const HISTORY_FORMAT = 1;

const MOST_ENTRIES = 100;
const FEWEST_ENTRIES = 5;
const MOST_CHARACTERS = 16 * 1024 * 1024;

/** One save. The texts are whole configs and may hold secrets: they never leave the board unmasked. */
export interface HistoryEntry {
  readonly savedAt: string;
  readonly before: string;
  readonly after: string;
  readonly effects: readonly Effect[];
  /** Set when the save was a restore and nothing else. */
  readonly restores?: string;
}

export const historyFile = (id: string): string => `${HISTORY_FOLDER}/${id}.json`;

/** The save's time in UTC, as in `20261225-083000-123`. */
const ID = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})$/u;

const idAt = (time: number): string => new Date(time).toISOString().replaceAll(/[-:Z]/gu, '').replaceAll(/[T.]/gu, '-');

/** `NaN` for what is no id. */
export const timeOf = (id: string): number => (ID.test(id) ? Date.parse(id.replace(ID, '$1-$2-$3T$4:$5:$6.$7Z')) : NaN);

/** Oldest first. */
export async function historyIds(store: Store): Promise<string[]> {
  const names = await store.list(HISTORY_FOLDER);
  return names
    .map((name) => name.replace(/\.json$/u, ''))
    .filter((id) => ID.test(id))
    .toSorted();
}

const isEffect = (value: Partial<Effect> | null): value is Effect =>
  [value?.surfaces, value?.gained, value?.lost].every(isTextList) && typeof value?.tokens === 'number';

/** Undefined for an entry that is absent or damaged. */
export async function readEntry(store: Store, id: string): Promise<HistoryEntry | undefined> {
  const stored = ID.test(id) ? await readStored(store, historyFile(id), HISTORY_FORMAT) : undefined;
  const { savedAt, before, after, effects, restores } = stored ?? {};
  const isWhole =
    isTime(savedAt) && isText(before) && isText(after) && Array.isArray(effects) && effects.every(isEffect);
  return isWhole ? { savedAt, before, after, effects, restores: isText(restores) ? restores : undefined } : undefined;
}

export async function record(
  store: Store,
  entry: Omit<HistoryEntry, 'savedAt'>,
): Promise<{ kind: 'recorded'; id: string } | Failure> {
  const taken = await historyIds(store);
  let time = Date.now();
  while (taken.includes(idAt(time))) time++;
  const id = idAt(time);
  const outcome = await writeStored(store, historyFile(id), HISTORY_FORMAT, {
    savedAt: new Date(time).toISOString(),
    ...entry,
  });
  return outcome.kind === 'failed' ? outcome : { kind: 'recorded', id };
}

/** Keeps fewer saves of a large config. */
export async function prune(store: Store, configLength: number): Promise<void> {
  const room = Math.floor(MOST_CHARACTERS / (2 * configLength + 1));
  const keep = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, room));
  await Promise.all((await historyIds(store)).slice(0, -keep).map((id) => store.remove(historyFile(id))));
}
