import { CONTEXT_ENGINE } from '../catalog/names';
import { hasOwnContextEngine } from '../config/settings';
import type { Note } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { overlaps, type ToolSet } from '../resolve/tool-set';
import { quiet } from '../views/notes';

/** What only a running session knows about these names and their tools. */
export function liveNotes(
  { capabilities }: HomeSnapshot,
  config: ResolvedConfig,
  names: readonly string[],
  tools: ToolSet,
): Note[] {
  const cdp = capabilities.find(({ id, status }) => id === 'cdp' && status !== 'ready');
  return [
    ...quiet(
      names.includes(CONTEXT_ENGINE),
      say(hasOwnContextEngine(config.data) ? 'toolsets.live.engine' : 'toolsets.live.no-engine'),
    ),
    ...quiet(overlaps(config.inventory.setOf(cdp?.tools ?? []), tools), say('toolsets.live.cdp')),
  ];
}
