import { surfaceLabel, toolLabels } from '../catalog/labels';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import type { Resolution } from '../resolve/surface';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { excessOf, type OwnList } from '../views/own-lists';
import type { Cause } from './cause';

/** What is particular to a cron job or a webhook route with its own toolsets. */

export function runCauses(
  config: ResolvedConfig,
  list: OwnList,
  { names, removed }: Resolution,
  row: Row,
  tools: ToolSet,
): Cause[] {
  const { toolsets, setting } = list;
  const platform = surfaceLabel(list.surface);
  const bringing = [...toolsets, ...names.keys(), ...removed.keys()].filter((name) =>
    overlaps(config.registry.gives(name), tools),
  );
  const [name] = bringing;
  if (name === undefined || !bringing.some((each) => names.has(each) || removed.has(each))) {
    return [{ status: 'fail', message: say('why.own-list-lacks', { name: row.name, platform }), setting }];
  }
  const message = say(toolsets.includes(name) ? 'why.own-list' : 'why.own-list-adds', { name, platform });
  return [{ status: 'pass', message, setting, item: name }];
}

export function runNotes(config: ResolvedConfig, resolution: Resolution): Note[] {
  const excess = excessOf(config, resolution);
  const values = {
    platform: surfaceLabel(resolution.surface),
    tools: toolLabels(config.inventory.toolsIn(excess)),
  };
  return excess === NONE ? [] : [{ tone: 'warning', message: say('note.exceeds', values) }];
}
