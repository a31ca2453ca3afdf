import { surfaceLabels, toolLabels } from '../catalog/labels';
import type { Path } from '../config/data';
import type { Note } from '../contract/views';
import type { Message } from '../messages';
import type { Plan } from '../plan/plan';
import { differ } from '../plan/write';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';

/** The pieces that a review's notes are made of. */

export const warning = (message: Message): Note => ({ tone: 'warning', message });
export const quiet = (message: Message): Note => ({ tone: 'quiet', message });

export const changes = ({ before, after }: Plan, path: Path): boolean => differ(before, after, path);

/** A message about the tools that a test picks on each surface, if it picks any. */
export function about(
  { after }: Plan,
  pick: (surface: string) => ToolSet,
  note: (values: Message['values']) => Note,
): Note[] {
  const surfaces = after.world.surfaces.filter((surface) => pick(surface) !== NONE);
  const tools = toolLabels(after.world.inventory.toolsIn(unionOf(surfaces, pick)));
  return surfaces.length === 0 ? [] : [note({ platforms: surfaceLabels(surfaces), tools })];
}
