import { quiet } from '../board/notes';
import type { Situation } from '../board/situation';
import { CONTEXT_ENGINE } from '../catalog/names';
import { hasOwnContextEngine } from '../config/settings';
import type { Note } from '../contract/views';
import { say } from '../messages';
import { overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';

/** What only a running session knows about these names and their tools. */
export function liveNotes({ capabilities }: Situation, scene: Scene, names: readonly string[], tools: ToolSet): Note[] {
  const cdp = capabilities.find(({ id, status }) => id === 'cdp' && status !== 'ready');
  return [
    ...quiet(
      names.includes(CONTEXT_ENGINE),
      say(hasOwnContextEngine(scene.data) ? 'toolsets.live.engine' : 'toolsets.live.no-engine'),
    ),
    ...quiet(overlaps(scene.world.inventory.setOf(cdp?.tools ?? []), tools), say('toolsets.live.cdp')),
  ];
}
