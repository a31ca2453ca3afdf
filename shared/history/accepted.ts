import * as z from 'zod/mini';
import type { Outcome, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import type { State } from '../resolve/installation';
import { toolSettings, toolSettingsOf, time } from './tool-settings';

const FILE = 'seen.json';
const FORMAT = 1;

const acceptedFile = z.object({ seenAt: time, ...toolSettings.shape });

/** The tool settings that the user last accepted, with what they have saved since. */
export type AcceptedSettings = z.infer<typeof acceptedFile>;

export const readAccepted = (store: Store): Promise<AcceptedSettings | undefined> =>
  readStored(store, FILE, FORMAT, acceptedFile);

export const markAccepted = (store: Store, state: State, seenAt = new Date().toISOString()): Promise<Outcome> =>
  writeStored(store, FILE, FORMAT, { seenAt, ...toolSettingsOf(state) });
