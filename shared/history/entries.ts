import type { Outcome, Store } from '../board/host';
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
  /** It is written before the config, and stays so if Toolboard is killed meanwhile. */
  readonly pending?: boolean;
}

const historyFile = (id: string): string => `${HISTORY_FOLDER}/${id}.json`;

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
  const { savedAt, before, after, effects, restores, pending } = stored ?? {};
  const isWhole =
    isTime(savedAt) && isText(before) && isText(after) && Array.isArray(effects) && effects.every(isEffect);
  return isWhole
    ? { savedAt, before, after, effects, restores: isText(restores) ? restores : undefined, pending: pending === true }
    : undefined;
}

/** The id and the time for a save made now. */
export async function nextStamp(store: Store): Promise<{ id: string; savedAt: string }> {
  const taken = await historyIds(store);
  let time = Date.now();
  while (taken.includes(idAt(time))) time++;
  return { id: idAt(time), savedAt: new Date(time).toISOString() };
}

export const writeEntry = (store: Store, id: string, entry: HistoryEntry): Promise<Outcome> =>
  writeStored(store, historyFile(id), HISTORY_FORMAT, entry);

export const removeEntry = (store: Store, id: string): Promise<void> => store.remove(historyFile(id));

/** Keeps fewer saves of a large config. */
export async function prune(store: Store, configLength: number): Promise<void> {
  const room = Math.floor(MOST_CHARACTERS / (2 * configLength + 1));
  const keep = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, room));
  await Promise.all((await historyIds(store)).slice(0, -keep).map((id) => removeEntry(store, id)));
}
