import { LAST_ACCEPTED, type Drift } from '../contract/history';
import type { HomeSnapshot } from '../home/snapshot';
import type { Store } from '../host/host';
import { editsBetween } from '../plan/edits';
import { effectsOf } from '../views/effects';
import { configAt, goingBack } from './baseline';
import { areAlike, promptChanges } from './prompts';
import { finishInterruptedSave } from './recording';
import { readAccepted, type AcceptedSettings } from './accepted';

function driftFrom(snapshot: HomeSnapshot, accepted: AcceptedSettings): Drift | undefined {
  const { saved } = snapshot;
  const baseline = configAt(saved, accepted);
  if (areAlike(baseline, saved)) return undefined;
  const { data, pluginInstalled } = baseline.state;
  const putBack = goingBack(saved, editsBetween(saved.state.data, data), pluginInstalled, LAST_ACCEPTED);
  const prompts = promptChanges(baseline.data, saved.data);
  return putBack && { since: accepted.seenAt, effects: effectsOf(snapshot, baseline, saved), prompts, putBack };
}

/** The drift since the accepted settings, or undefined if the tools and the servers' prompts are unchanged. */
export async function driftSince(
  store: Store,
  snapshot: HomeSnapshot,
  accepted: AcceptedSettings,
): Promise<Drift | undefined> {
  const drift = driftFrom(snapshot, accepted);
  if (!drift || !(await finishInterruptedSave(store, snapshot.saved))) return drift;
  const acceptedNow = await readAccepted(store);
  return acceptedNow && driftFrom(snapshot, acceptedNow);
}
