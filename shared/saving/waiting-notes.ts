import { BY_CREDENTIAL } from '../catalog/names';
import type { Note } from '../contract/views';
import type { MessageId } from '../messages';
import type { Plan } from '../plan/plan';
import { distinctColumns } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { waitingOnlyIn } from '../views/waiting-changes';
import { noteAbout } from './note-about';

/**
 * Says where Hermes starts or stops switching a toolset on by itself once its key is set, whatever else changes there.
 */
export function waitingNotes(plan: Plan): Note[] {
  const { before, after } = plan;
  // One note for each toolset, since a platform may be waiting for one and not the other.
  return Object.values(BY_CREDENTIAL).flatMap(({ toolset }) => {
    const row = rowTools(after, toolset);
    const note = (tone: Note['tone'], id: MessageId, pick: (key: string) => ToolSet): Note[] => {
      const isWhole = distinctColumns(before, after).every((key) => [NONE, row].includes(pick(key) & row));
      return noteAbout(plan, tone, id, (key) => pick(key) & row, { name: toolset, isWhole: String(isWhole) });
    };
    return [
      ...note('quiet', 'review.waiting-ends', (key) => waitingOnlyIn(before, after, key)),
      ...note('warning', 'review.waiting-starts', (key) => waitingOnlyIn(after, before, key)),
    ];
  });
}
