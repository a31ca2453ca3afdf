import { nameLabels, surfaceLabel } from '../catalog/labels';
import { BY_CREDENTIAL, NO_MCP } from '../catalog/names';
import { getIn } from '../config/data';
import { PATHS } from '../config/paths';
import { CONTEXT_ENGINE_PATH } from '../config/settings';
import { say } from '../messages';
import { registryWithBundles } from '../plan/custom';
import type { Row } from '../resolve/inventory';
import { defaultBundle, namesForList, type Origin } from '../resolve/platform-names';
import { impossibleOn } from '../resolve/reach';
import { listKeyOf, type Resolution } from '../resolve/surface';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { concerning, type Cause } from './cause';

/** Why a platform's list does or does not bring some tools. */

function listOn(scene: Scene, surface: string) {
  const key = listKeyOf(scene.world.catalog, surface) ?? surface;
  return { key, platform: surfaceLabel(key), setting: [...PATHS.lists, key], list: scene.listOf(key) };
}

function whyOn(scene: Scene, surface: string, name: string, origin: Origin): Omit<Cause, 'status'> {
  const { key, platform, setting, list } = listOn(scene, surface);
  const byDefault = { message: say('why.default', { platform, bundle: defaultBundle(scene, key) }) };
  switch (origin.rule) {
    case 'listed':
      return list ? { message: say('why.listed', { platform, name }), setting, item: name } : byDefault;
    case 'implied':
      return list
        ? { message: say('why.implied', { platform, name, bundle: origin.by }), setting, item: origin.by }
        : byDefault;
    case 'surface':
      return { message: say('why.surface', { platform: surfaceLabel(surface), name }) };
    case 'kanban-opt-in':
      return { message: say('why.kanban-on'), setting: PATHS.topLevelToolsets, item: name };
    case 'context-engine':
      return { message: say('why.context-engine'), setting: CONTEXT_ENGINE_PATH };
    case 'credential':
    case 'recently-shipped':
    case 'comes-back':
    case 'plugin-default':
    case 'every-server':
    case 'empty-list':
      return { message: say(`why.${origin.rule}`, { platform, name }), setting };
  }
}

/** The line that was meant to bring the row, and does not. */
function nearMiss(scene: Scene, list: readonly string[], row: Row): Pick<Cause, 'detail' | 'item'> {
  const { custom, gives } = registryWithBundles(scene);
  const bundle = list.find((name) => !scene.pluginActive && custom.has(name) && overlaps(gives(name), row.set));
  if (bundle !== undefined) return { item: bundle, detail: say('why.dormant-bundle', { name: bundle }) };
  const tool = list.find((name) => scene.world.inventory.tools.get(name)?.row === row.name);
  return tool === undefined ? {} : { item: tool, detail: say('why.tool-in-list', { name: tool }) };
}

function whyServerOff(scene: Scene, surface: string, server: string): Omit<Cause, 'status'> {
  const { key, platform, setting, list = [] } = listOn(scene, surface);
  if (list.includes(NO_MCP)) return { message: say('why.no-mcp', { platform }), setting, item: NO_MCP };
  if (scene.namesOn(key).has(server))
    return { message: say('why.shadowed', { name: server }), setting: [...PATHS.servers, server] };
  const named = list.filter((name) => scene.registry.servers.has(name));
  return { message: say('why.other-servers', { platform, servers: nameLabels(named) }), setting, item: named[0] };
}

/** The list as it is would bring the row, if only its credential were set. */
function waitsForCredential(scene: Scene, key: string, { name }: Row): boolean {
  if (!Object.values(BY_CREDENTIAL).some(({ toolset }) => toolset === name)) return false;
  const world = { ...scene.world, credentials: { homeAssistant: true, xai: true } };
  return namesForList({ ...scene, world }, key, scene.listOf(key)).has(name);
}

function whyOff(scene: Scene, surface: string, row: Row): Omit<Cause, 'status'> {
  if (row.server !== undefined) return whyServerOff(scene, surface, row.server);
  const { key, platform, setting, list } = listOn(scene, surface);
  const { name } = row;
  if (waitsForCredential(scene, key, row))
    return { message: say('why.waits-for-credential', { platform, name }), setting };
  if (list) return { message: say('why.not-listed', { platform, name }), setting, ...nearMiss(scene, list, row) };
  const isIgnored = (getIn(scene.data, setting) ?? null) !== null;
  const detail = isIgnored ? say('why.not-a-list') : undefined;
  const isOptIn = scene.world.catalog.defaultOff.includes(name);
  const message = say(isOptIn ? 'why.default-off' : 'why.not-in-default', {
    platform,
    name,
    bundle: defaultBundle(scene, key),
  });
  return { message, detail, setting };
}

function causesByRules(scene: Scene, resolution: Resolution, row: Row, tools: ToolSet): Cause[] {
  const { surface, names, removed } = resolution;
  const { gives, registered } = scene.registry;
  const causes: Cause[] = [];
  let unexplained = tools & registered & ~impossibleOn(scene, surface);
  const ownFirst = [...names, ...removed].toSorted(([a], [b]) => Number(b === row.name) - Number(a === row.name));
  for (const [name, origin] of ownFirst) {
    if (!overlaps(gives(name), unexplained)) continue;
    const cause = whyOn(scene, surface, name, origin);
    const borrowed = name !== row.name && scene.world.inventory.rows.has(name) && say('why.borrowed', { name });
    causes.push({ status: 'pass', ...cause, detail: concerning(scene, gives(name), tools) ?? (borrowed || undefined) });
    unexplained &= ~gives(name);
  }
  if (unexplained === NONE) return causes;
  const cause = whyOff(scene, surface, row);
  return [...causes, { status: 'fail', ...cause, detail: cause.detail ?? concerning(scene, unexplained, tools) }];
}

export function selectionCauses(scene: Scene, resolution: Resolution, row: Row, tools: ToolSet): Cause[] {
  const { catalog, correctionOn } = scene.world;
  const correction = correctionOn(resolution.surface);
  const byHermes = (['more', 'fewer'] as const)
    .filter((side) => overlaps(correction[side], tools))
    .map((side): Cause => ({
      status: side === 'more' ? 'pass' : 'fail',
      message: say(`hermes.why.${side}`, { version: catalog.hermesVersion }),
      detail: concerning(scene, correction[side], tools),
    }));
  return [...byHermes, ...causesByRules(scene, resolution, row, tools & ~correction.more & ~correction.fewer)];
}
