import { toolLabels } from '../catalog/labels';
import type { Note } from '../contract/views';
import { say, type Message, type MessageId } from '../messages';
import type { Plan } from '../plan/plan';
import { distinctColumns } from '../resolve/installation';
import { covers, NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { inMatrixOrder } from '../views/layout';
import { placeLabels } from '../views/places';

/** A note that names the tools which `pick` finds and the platforms where it does, if it finds any. */
export function noteAbout(
  { before, after }: Plan,
  tone: Note['tone'],
  id: MessageId,
  pick: (column: string) => ToolSet,
  values?: Message['values'],
): Note[] {
  // A part is named only if it has tools that its platform's mention does not cover.
  const columns = distinctColumns(before, after).filter((key) => {
    const { parent } = after.column(key);
    return !covers(parent ? pick(parent.key) : NONE, pick(key));
  });
  if (columns.length === 0) return [];
  const tools = toolLabels(inMatrixOrder(after.inventory, unionOf(columns, pick)));
  return [{ tone, message: say(id, { ...values, platforms: placeLabels(after, columns), tools }) }];
}
