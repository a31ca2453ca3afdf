import { LAST_SEEN, type Drift } from '../contract/history';
import type { HomeSnapshot } from '../home/snapshot';
import type { Store } from '../host/host';
import { editsBetween } from '../plan/edits';
import { effectsOf } from '../views/effects';
import { configAt, goingBack } from './baseline';
import { areAlike, promptChanges } from './prompts';
import { finishInterruptedSave } from './recording';
import { readSeen, type Seen } from './seen';

function driftFrom(snapshot: HomeSnapshot, seen: Seen): Drift | undefined {
  const { saved } = snapshot;
  const baseline = configAt(saved, seen);
  if (areAlike(baseline, saved)) return undefined;
  const { data, pluginInstalled } = baseline.state;
  const putBack = goingBack(saved, editsBetween(saved.state.data, data), pluginInstalled, LAST_SEEN);
  const prompts = promptChanges(baseline.data, saved.data);
  return putBack && { since: seen.seenAt, effects: effectsOf(snapshot, baseline, saved), prompts, putBack };
}

/** Undefined while the tools and the servers' prompts are as they were seen. */
export async function driftSince(store: Store, snapshot: HomeSnapshot, seen: Seen): Promise<Drift | undefined> {
  const drift = driftFrom(snapshot, seen);
  if (!drift || !(await finishInterruptedSave(store, snapshot.saved))) return drift;
  const seenNow = await readSeen(store);
  return seenNow && driftFrom(snapshot, seenNow);
}
