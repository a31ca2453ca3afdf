import { effectsOf } from '../board/effects';
import type { Situation } from '../board/situation';
import type { Drift } from '../contract/history';
import { planEdits } from '../plan/edits';
import { isLocked } from '../plan/write';
import { editsBackTo, LAST_SEEN, type Seen } from './seen';

/** Undefined while no platform's tools differ from those under the seen settings. */
export function driftFrom(situation: Situation, seen: Seen): Drift | undefined {
  const { saved } = situation;
  const edits = editsBackTo(seen, saved.state.data).filter(({ path }) => !isLocked(saved, path));
  const putBack = { kind: 'edit', edits, restores: LAST_SEEN } as const;
  const planned = planEdits(saved, putBack);
  const effects = planned.kind === 'planned' ? effectsOf(situation, planned.scene, saved) : [];
  return effects.length === 0 ? undefined : { since: seen.seenAt, effects, putBack };
}
