import { surfaceLabel } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import { ALL_SURFACES, PATHS } from '../config/paths';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences, type Message } from '../messages';
import type { Denial } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import type { Resolution } from '../resolve/surface';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapMessage, gapsAmong } from '../views/gaps';
import { concerning, type Cause } from './cause';

/** The settings that switch tools off after a list has brought them. */

function serverCauses(config: ResolvedConfig, row: Row, tools: ToolSet): Cause[] {
  const server = row.server === undefined ? undefined : config.registry.servers.get(row.server);
  if (!server) return [];
  const { name, enabled, passing, filter } = server;
  const path = [...PATHS.servers, name];
  const causes: Cause[] = [];
  if (!enabled)
    causes.push({ status: 'fail', message: say('why.server-disabled', { name }), setting: [...path, 'enabled'] });
  const out = config.inventory.toolsIn(tools & ~passing);
  if (out.length > 0) {
    const message = say('why.filtered', { name });
    const setting = [...path, 'tools', ...(out.every(({ utility }) => utility) ? [] : [filter])];
    causes.push({ status: 'fail', message, detail: concerning(config, ~passing, tools), setting, item: out[0]?.label });
  }
  return causes;
}

function disabledCauses(config: ResolvedConfig, tools: ToolSet, resolution?: Resolution): Cause[] {
  const { takes, gives } = config.registry;
  const holds = (name: string): boolean =>
    overlaps(takes(name) | (resolution?.removed.has(name) ? gives(name) : NONE), tools);
  const emptied = [...(resolution?.removed.keys() ?? [])];
  return [...new Set([...config.disabled, ...emptied])].filter(holds).flatMap((name): Cause[] => {
    const reach = takes(name) || gives(name);
    const cause = { message: say('why.disabled', { name }), setting: PATHS.disabled, item: name };
    if (!resolution || overlaps(reach & ~resolution.selected, tools)) {
      return [{ ...cause, status: 'fail', detail: concerning(config, reach, tools) }];
    }
    const detail = say('why.disabled-ignored', { platform: surfaceLabel(resolution.surface) });
    return [{ ...cause, status: 'info', detail }];
  });
}

function enforcement(snapshot: HomeSnapshot, config: ResolvedConfig, resolution?: Resolution): Message {
  const surfaces = resolution ? [resolution.surface] : config.surfaces;
  const [open] = gapsAmong(snapshot, config, surfaces);
  if (!open) return say(snapshot.saved.pluginActive ? 'why.plugin-enforces' : 'why.plugin-will-enforce');
  const verdict = say(open.surfaces.length < surfaces.length ? 'gap.in-places' : 'gap.not-enforced');
  return sentences(verdict, gapMessage(snapshot, open.gap));
}

function denialCauses(denials: readonly Denial[], tools: ToolSet, platform: Message, detail: Message): Cause[] {
  return denials
    .filter((denial) => overlaps(denial.tools, tools))
    .map(({ kind, name, path, everywhere }) => ({
      status: 'fail',
      message: say(kind === 'malformed' ? 'why.malformed' : everywhere ? 'why.denied-everywhere' : 'why.denied', {
        name,
        platform,
      }),
      detail,
      setting: path,
      item: name,
    }));
}

function kanbanCauses({ hidden, selected }: Resolution, row: Row, tools: ToolSet): Cause[] {
  if (row.name !== KANBAN || !overlaps(selected, tools)) return [];
  const setting = PATHS.topLevelToolsets;
  return overlaps(hidden, tools)
    ? [{ status: 'fail', message: say('why.kanban-off'), detail: say('why.kanban-workers'), setting }]
    : [{ status: 'pass', message: say('why.kanban-on'), setting, item: KANBAN }];
}

/** Without a resolution, the settings that hold on every platform. */
export function switchCauses(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  row: Row,
  tools: ToolSet,
  resolution?: Resolution,
): Cause[] {
  const denials = resolution?.denials ?? config.denialsOn(ALL_SURFACES);
  const denied = (everywhere: boolean): Cause[] =>
    denialCauses(
      denials.filter((denial) => denial.everywhere === everywhere),
      tools,
      surfaceLabel(resolution?.surface ?? ALL_SURFACES),
      enforcement(snapshot, config, resolution),
    );
  const global = [...serverCauses(config, row, tools), ...disabledCauses(config, tools, resolution), ...denied(true)];
  return [
    ...(global.length > 0 ? global : [{ status: 'pass', message: say('why.not-blocked') } as const]),
    ...denied(false),
    ...(resolution ? kanbanCauses(resolution, row, tools) : []),
  ];
}
