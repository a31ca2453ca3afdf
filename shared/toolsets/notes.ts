import type { Situation } from '../board/situation';
import { CONTEXT_ENGINE } from '../catalog/names';
import { hasOwnContextEngine } from '../config/settings';
import type { Action, Note } from '../contract/views';
import { say, type Message } from '../messages';
import { overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';

/** A note, if it applies. */
export const quiet = (applies: boolean, message: Message, action?: Action): Note[] =>
  applies ? [{ tone: 'quiet', message, action }] : [];

export const warning = (applies: boolean, message: Message, action?: Action): Note[] =>
  applies ? [{ tone: 'warning', message, action }] : [];

export const INSTALL_PLUGIN: Action = {
  label: say('action.install-plugin'),
  intents: [{ kind: 'plugin', action: 'install' }],
};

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
