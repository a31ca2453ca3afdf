import { setTimeout as sleep } from 'node:timers/promises';
import { isHeld } from '../faults';

const PAUSES_MS = [10, 20, 40, 80, 160, 320, 640];

/** Tries a rename again for about a second while Windows refuses it. Hermes and virus scanners soon let go. */
export async function onceReleased<T>(rename: () => T): Promise<T> {
  for (const pause of PAUSES_MS) {
    try {
      return rename();
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
    await sleep(pause);
  }
  return rename();
}
