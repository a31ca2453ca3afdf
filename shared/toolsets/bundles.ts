import { labelOfKey, toolLabels } from '../catalog/labels';
import type { IntentOf } from '../contract/intents';
import type { CustomTrial, PlatformBundle } from '../contract/toolsets';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { planIntent } from '../plan/intent';
import type { ResolvedConfig } from '../resolve/installation';
import { nativeTools, serverTools } from '../resolve/reach';
import { covers, NONE, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import { effectsOf } from '../views/effects';
import { quiet, warning } from '../views/notes';
import { entriesOf, listOf, toolsOf } from './entries';

export function tryCustom(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  intent: IntentOf<'save-custom'>,
): CustomTrial {
  const planned = planIntent(config, intent);
  const members = unionOf(intent.members, (member) => toolsOf(config, member));
  const tools = listOf(snapshot, members);
  return planned.kind === 'refused'
    ? { tools, refusal: planned.message, effects: [] }
    : { tools, effects: effectsOf(snapshot, config, planned.config) };
}

/** The toolsets that come closest to a platform's tools without giving one that it lacks. */
export function bundleOf(config: ResolvedConfig, column: string): PlatformBundle {
  const { chosen } = config.on(column);
  const native = chosen & nativeTools(config, column);
  const wanted = chosen & ~native;
  const candidates = entriesOf(config)
    .filter(({ kind }) => kind === 'core' || kind === 'plugin' || kind === 'mcp')
    .map(({ name }) => ({ name, tools: toolsOf(config, name) }))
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
    platform: labelOfKey(column),
    tools: toolLabels(config.inventory.toolsIn(tools)),
  });
  const hasOtherServers = !covers(held, serverTools(config) & config.registry.registered);
  return {
    members: members.toSorted(),
    notes: [
      ...warning(held !== wanted, say('custom.from.partial', values(wanted & ~held))),
      ...quiet(native !== NONE, say('custom.from.native', values(native))),
      ...quiet(hasOtherServers, say('custom.from.servers')),
    ],
  };
}
