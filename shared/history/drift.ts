import { effectsOf } from '../board/effects';
import type { Store } from '../board/host';
import type { Situation } from '../board/situation';
import type { Drift } from '../contract/history';
import { editsBetween } from '../plan/edits';
import { giveSameTools, sceneAt } from './baseline';
import { goingBack } from './going-back';
import { finishInterruptedSave } from './recording';
import { LAST_SEEN, readSeen, type Seen } from './seen';

function driftFrom(situation: Situation, seen: Seen): Drift | undefined {
  const { saved } = situation;
  const baseline = sceneAt(saved, seen);
  if (giveSameTools(baseline, saved)) return undefined;
  const { data, pluginInstalled } = baseline.state;
  const putBack = goingBack(saved, editsBetween(saved.state.data, data), pluginInstalled, LAST_SEEN);
  return putBack && { since: seen.seenAt, effects: effectsOf(situation, baseline, saved), putBack };
}

/** Undefined while no platform's tools differ from those that were seen. */
export async function driftSince(store: Store, situation: Situation, seen: Seen): Promise<Drift | undefined> {
  const drift = driftFrom(situation, seen);
  if (!drift || !(await finishInterruptedSave(store, situation.saved))) return drift;
  const seenNow = await readSeen(store);
  return seenNow && driftFrom(situation, seenNow);
}
