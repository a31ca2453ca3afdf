import * as z from 'zod/mini';
import type { Outcome, Store } from '../board/host';
import { readChecked, writeStored } from '../board/stored';
import type { State } from '../resolve/world';
import { snapshot, snapshotOf, time } from './snapshot';

/** Stands, in place of a save's id, for the settings as they were before something else changed them. */
export const LAST_SEEN = 'last-seen';

const FILE = 'seen.json';
const FORMAT = 1;

const seenFile = z.object({ seenAt: time, ...snapshot.shape });

/** The tool settings that the user last accepted, with what they have saved since. */
export type Seen = z.infer<typeof seenFile>;

export const readSeen = (store: Store): Promise<Seen | undefined> => readChecked(store, FILE, FORMAT, seenFile);

export const markSeen = (store: Store, state: State, seenAt = new Date().toISOString()): Promise<Outcome> =>
  writeStored(store, FILE, FORMAT, { seenAt, ...snapshotOf(state) });
