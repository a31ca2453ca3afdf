import * as z from 'zod/mini';
import { effectJson } from '../contract/effects';
import { textUndo } from '../contract/intents';
import type { Review } from '../contract/views';
import type { Outcome, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import { storedEffect } from './stored-effect';
import { toolSettings, time } from './tool-settings';

const HISTORY_FOLDER = 'history';
const HISTORY_FORMAT = 2;

const MOST_ENTRIES = 100;
const FEWEST_ENTRIES = 5;
const MOST_CHARACTERS = 16 * 1024 * 1024;

export const entryFields = {
  savedAt: time,
  effects: z.array(storedEffect),
  /** Set when the save was a restore and nothing else. */
  restores: z.optional(z.string()),
  /** An entry is written before the config, with this set. It stays set if Toolboard is killed before the save ends. */
  pending: z.optional(z.boolean()),
};

const diffLine = z.object({ kind: z.enum(['same', 'added', 'removed']), line: z.number(), text: z.string() });
const historyEntry = z.object({
  ...entryFields,
  before: toolSettings,
  after: toolSettings,
  diff: z.array(z.array(diffLine)),
  textUndo: z.optional(textUndo),
});

/** One save. */
export type HistoryEntry = Omit<z.infer<typeof historyEntry>, 'effects' | 'diff'> & Pick<Review, 'effects' | 'diff'>;

/**
 * The file's name holds its format, so that listing the folder is enough to find entries that are still in format 1.
 */
const historyFile = (id: string): string => `${HISTORY_FOLDER}/${id}.v2.json`;
export const format1File = (id: string): string => `${HISTORY_FOLDER}/${id}.json`;

/** The save's time in UTC, as in `20261225-083000-123`. */
const ID = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3})$/u;

const idAt = (at: number): string => new Date(at).toISOString().replaceAll(/[-:Z]/gu, '').replaceAll(/[T.]/gu, '-');

/** The time in a save's id, or `NaN` if the text is no id. */
export const timeOf = (id: string): number => (ID.test(id) ? Date.parse(id.replace(ID, '$1-$2-$3T$4:$5:$6.$7Z')) : NaN);

async function idsBefore(store: Store, ending: RegExp): Promise<string[]> {
  const ids = (await store.list(HISTORY_FOLDER)).map((name) => name.replace(ending, ''));
  return [...new Set(ids)].filter((id) => ID.test(id)).toSorted();
}

/** Oldest first. */
export const historyIds = (store: Store): Promise<string[]> => idsBefore(store, /(?:\.v2)?\.json$/u);
export const format1Ids = (store: Store): Promise<string[]> => idsBefore(store, /\.json$/u);

/** Undefined for an entry that is absent or damaged. */
export const readEntry = async (store: Store, id: string): Promise<HistoryEntry | undefined> =>
  ID.test(id) ? readStored(store, historyFile(id), HISTORY_FORMAT, historyEntry) : undefined;

/** The id and the time for a save made now. */
export async function nextStamp(store: Store): Promise<{ id: string; savedAt: string }> {
  const taken = await historyIds(store);
  let at = Date.now();
  while (taken.includes(idAt(at))) at++;
  return { id: idAt(at), savedAt: new Date(at).toISOString() };
}

/** Writes a save's entry. Without `entry`, the file only records that there was a save, and reads as damaged. */
export const writeEntry = (store: Store, id: string, entry: HistoryEntry | undefined): Promise<Outcome> =>
  writeStored(
    store,
    historyFile(id),
    HISTORY_FORMAT,
    entry ? { ...entry, effects: entry.effects.map(effectJson) } : {},
  );

export const removeEntry = (store: Store, id: string): Promise<void> => store.remove(historyFile(id));

/** Deletes the oldest entries. The larger the newest one is, the fewer are kept. */
export async function prune(store: Store, newest: HistoryEntry): Promise<void> {
  const room = Math.floor(MOST_CHARACTERS / JSON.stringify(newest).length);
  const keep = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, room));
  await Promise.all((await historyIds(store)).slice(0, -keep).map((id) => removeEntry(store, id)));
}
