import { effectsOf } from '../board/effects';
import { quiet, warning } from '../board/notes';
import type { Situation } from '../board/situation';
import { surfaceLabel, toolLabels } from '../catalog/labels';
import type { IntentOf } from '../contract/intents';
import type { CustomTrial, PlatformBundle } from '../contract/toolsets';
import { say } from '../messages';
import { planIntent } from '../plan/intent';
import { nativeTools, serverTools } from '../resolve/reach';
import { covers, NONE, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { entriesOf, listOf, toolsOf } from './entries';

export function tryCustom(situation: Situation, scene: Scene, intent: IntentOf<'save-custom'>): CustomTrial {
  const planned = planIntent(scene, intent);
  const tools = listOf(
    situation,
    unionOf(intent.members, (member) => toolsOf(scene, member)),
  );
  return planned.kind === 'refused'
    ? { tools, refusal: planned.message, effects: [] }
    : { tools, effects: effectsOf(situation, scene, planned.scene) };
}

/** The toolsets that come closest to a platform's tools without giving one that it lacks. */
export function bundleOf(scene: Scene, surface: string): PlatformBundle {
  const { chosen } = scene.on(surface);
  const native = chosen & nativeTools(scene, surface);
  const wanted = chosen & ~native;
  const candidates = entriesOf(scene)
    .filter(({ kind }) => kind === 'core' || kind === 'plugin' || kind === 'mcp')
    .map(({ name }) => ({ name, tools: toolsOf(scene, name) }))
    .filter(({ tools }) => covers(wanted, tools))
    .toSorted((a, b) => sizeOf(b.tools) - sizeOf(a.tools));
  const members: string[] = [];
  let held = NONE;
  for (const { name, tools } of candidates) {
    if (covers(held, tools)) continue;
    members.push(name);
    held |= tools;
  }
  const values = (tools: ToolSet) => ({
    platform: surfaceLabel(surface),
    tools: toolLabels(scene.world.inventory.toolsIn(tools)),
  });
  const hasOtherServers = !covers(held, serverTools(scene) & scene.registry.registered);
  return {
    members: members.toSorted(),
    notes: [
      ...warning(held !== wanted, say('custom.from.partial', values(wanted & ~held))),
      ...quiet(native !== NONE, say('custom.from.native', values(native))),
      ...quiet(hasOtherServers, say('custom.from.servers')),
    ],
  };
}
