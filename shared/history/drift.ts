import { effectsOf } from '../board/effects';
import type { Store } from '../board/host';
import type { Situation } from '../board/situation';
import type { Drift } from '../contract/history';
import { planEdits } from '../plan/edits';
import { isLocked } from '../plan/write';
import { finishInterruptedSave } from './recording';
import { editsBackTo, LAST_SEEN, readSeen, type Seen } from './seen';

function driftFrom(situation: Situation, seen: Seen): Drift | undefined {
  const { saved } = situation;
  const edits = editsBackTo(seen, saved.state.data).filter(({ path }) => !isLocked(saved, path));
  const putBack = { kind: 'edit', edits, restores: LAST_SEEN } as const;
  const planned = planEdits(saved, putBack);
  const effects = planned.kind === 'planned' ? effectsOf(situation, planned.scene, saved) : [];
  return effects.length === 0 ? undefined : { since: seen.seenAt, effects, putBack };
}

/** Undefined while no platform's tools differ from those under the seen settings. */
export async function driftSince(store: Store, situation: Situation, seen: Seen): Promise<Drift | undefined> {
  const drift = driftFrom(situation, seen);
  if (!drift || !(await finishInterruptedSave(store, situation.reading.document))) return drift;
  const seenNow = await readSeen(store);
  return seenNow && driftFrom(situation, seenNow);
}
