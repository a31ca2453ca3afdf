import { BY_CREDENTIAL } from '../catalog/names';
import type { Note } from '../contract/views';
import type { MessageId } from '../messages';
import type { Plan } from '../plan/plan';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { onceKeysAreSet, waitingOn } from '../resolve/waiting';
import { about } from './about';

/** A tool that waits for its key is in no effect, since no column has it yet. So the review says when that ends or starts. */
export function waitingNotes(plan: Plan): Note[] {
  const { before, after } = plan;
  const waitingOnlyIn = (one: ResolvedConfig, other: ResolvedConfig) => (key: string) =>
    waitingOn(one, key) & ~onceKeysAreSet(other, other.on(key)).chosen;
  // One note for each toolset, since a platform may be waiting for one and not the other.
  return Object.values(BY_CREDENTIAL).flatMap(({ toolset }) => {
    const row = rowTools(after, toolset);
    const note = (tone: Note['tone'], id: MessageId, pick: (key: string) => ToolSet): Note[] => {
      const isWhole = distinctColumns(before, after).every((key) => [NONE, row].includes(pick(key) & row));
      return about(plan, tone, id, (key) => pick(key) & row, { name: toolset, isWhole: String(isWhole) });
    };
    return [
      ...note('quiet', 'review.waiting-ends', waitingOnlyIn(before, after)),
      ...note('warning', 'review.waiting-starts', waitingOnlyIn(after, before)),
    ];
  });
}
