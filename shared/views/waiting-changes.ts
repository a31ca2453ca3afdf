// A toolset that waits for its key is among no column's tools yet, so a change to it is neither a gain nor a loss.
import { BY_CREDENTIAL } from '../catalog/names';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { onceKeysAreSet, waitingOn } from '../resolve/waiting';
import type { WaitingChange } from '../contract/views';

/** The tools that a column gets by setting a key under `one` config, and not under the `other`. */
export const waitingOnlyIn = (one: ResolvedConfig, other: ResolvedConfig, key: string): ToolSet =>
  waitingOn(one, key) & ~onceKeysAreSet(other, other.on(key)).chosen;

/** The toolsets that start or stop waiting in a column. A part does not repeat what its platform loses. */
export function waitingChangesOn(before: ResolvedConfig, after: ResolvedConfig, key: string): WaitingChange[] {
  const { parent } = after.column(key);
  const starts = waitingOnlyIn(after, before, key);
  const ends = waitingOnlyIn(before, after, key) & ~(parent ? waitingOnlyIn(before, after, parent.key) : NONE);
  return Object.values(BY_CREDENTIAL).flatMap(({ toolset }) => {
    const row = rowTools(after, toolset);
    return [
      ...((starts & row) === NONE ? [] : [{ toolset, comesOn: true }]),
      ...((ends & row) === NONE ? [] : [{ toolset, comesOn: false }]),
    ];
  });
}
