import type { Store } from '../host/host';
import { createPlanner, type Plan } from '../plan/plan';
import { markAccepted, readAccepted } from './accepted';
import { configAt } from './baseline';
import { areAlike } from './prompts';

/**
 * The user may switch off a tool that something else has just switched off too. That leaves nothing to save, so the
 * change would still count as an outside one, and undoing the outside changes would switch the tool back on.
 * This makes the user's own switches part of the accepted settings.
 */
export async function acceptOwnSwitchesOff(store: Store, { after, switchesOff }: Plan): Promise<void> {
  const accepted = switchesOff.length > 0 ? await readAccepted(store) : undefined;
  const baseline = accepted && configAt(after, accepted);
  if (!baseline || areAlike(baseline, after)) return;
  // The steps were pinned to the ticks of the real file, and here they have other ticks to change.
  const steps = switchesOff.map((intent) => ({ ...intent, seen: undefined }));
  const next = createPlanner(baseline)(steps).after;
  if (!areAlike(next, baseline)) await markAccepted(store, next.state, accepted.seenAt);
}
