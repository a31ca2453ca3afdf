import type { BrokenBoard } from '../contract/views';
import { upgradeHistory } from '../history/upgrade';
import type { Host } from './host';
import { createReader, type BoardOptions, type Reader, type Reading } from './reading';
import { situationOf, type Situation } from './situation';

/** What the board's services share: one Host, and the latest reading of it. */
export interface Desk {
  readonly host: Host;
  readonly reader: Reader;
  /** Reads the home again. */
  refresh(): Promise<Reading | BrokenBoard>;
  /** Answers from the latest reading, or `null` while the config is broken. */
  answer<Answer>(
    ask: (situation: Situation) => Answer | Promise<Answer>,
    whatIf?: readonly string[],
  ): Promise<Answer | null>;
}

export function createDesk(host: Host, options: BoardOptions): Desk {
  const reader = createReader(host, options);
  let started = 0;
  let upgrade: Promise<void> | undefined;
  let latest: { turn: number; reading: Reading | BrokenBoard } | undefined;

  // A click is answered from the last finished reading and never waits for a poll.
  async function refresh(): Promise<Reading | BrokenBoard> {
    const turn = ++started;
    // Before the config is read, so that a home with a broken one loses its old secrets too.
    await (upgrade ??= upgradeHistory(host).catch((error: unknown) => {
      upgrade = undefined;
      throw error;
    }));
    const reading = await reader.read();
    if (!latest || latest.turn < turn) latest = { turn, reading };
    return latest.reading;
  }

  return {
    host,
    reader,
    refresh,
    async answer(ask, whatIf) {
      const reading = latest?.reading ?? (await refresh());
      return reading.kind === 'ready' ? ask(situationOf(reading, whatIf)) : null;
    },
  };
}
