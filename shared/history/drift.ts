import { LAST_SEEN, type Drift } from '../contract/history';
import type { HomeSnapshot } from '../home/snapshot';
import type { Store } from '../host/host';
import { editsBetween } from '../plan/edits';
import { effectsOf } from '../views/effects';
import { giveSameTools, configAt } from './baseline';
import { goingBack } from './going-back';
import { finishInterruptedSave } from './recording';
import { readSeen, type Seen } from './seen';

function driftFrom(snapshot: HomeSnapshot, seen: Seen): Drift | undefined {
  const { saved } = snapshot;
  const baseline = configAt(saved, seen);
  if (giveSameTools(baseline, saved)) return undefined;
  const { data, pluginInstalled } = baseline.state;
  const putBack = goingBack(saved, editsBetween(saved.state.data, data), pluginInstalled, LAST_SEEN);
  return putBack && { since: seen.seenAt, effects: effectsOf(snapshot, baseline, saved), putBack };
}

/** Undefined while no platform's tools differ from those that were seen. */
export async function driftSince(store: Store, snapshot: HomeSnapshot, seen: Seen): Promise<Drift | undefined> {
  const drift = driftFrom(snapshot, seen);
  if (!drift || !(await finishInterruptedSave(store, snapshot.saved))) return drift;
  const seenNow = await readSeen(store);
  return seenNow && driftFrom(snapshot, seenNow);
}
