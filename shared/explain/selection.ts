import { nameLabels, surfaceLabel } from '../catalog/labels';
import { BY_CREDENTIAL, NO_MCP } from '../catalog/names';
import { getIn } from '../config/data';
import { PATHS } from '../config/paths';
import { CONTEXT_ENGINE_PATH } from '../config/settings';
import { say } from '../messages';
import { registryWithBundles } from '../plan/custom';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { defaultBundle, namesForList, type Origin } from '../resolve/platform-names';
import { impossibleOn } from '../resolve/reach';
import { listKeyOf, type Resolution } from '../resolve/surface';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { concerning, type Cause } from './cause';

/** Why a platform's list does or does not bring some tools. */

function listOn(config: ResolvedConfig, surface: string) {
  const key = listKeyOf(config.catalog, surface) ?? surface;
  return { key, platform: surfaceLabel(key), setting: [...PATHS.lists, key], list: config.listOf(key) };
}

function whyOn(config: ResolvedConfig, surface: string, name: string, origin: Origin): Omit<Cause, 'status'> {
  const { key, platform, setting, list } = listOn(config, surface);
  const byDefault = { message: say('why.default', { platform, bundle: defaultBundle(config, key) }) };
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
function nearMiss(config: ResolvedConfig, list: readonly string[], row: Row): Pick<Cause, 'detail' | 'item'> {
  const { custom, gives } = registryWithBundles(config);
  const bundle = list.find((name) => !config.pluginActive && custom.has(name) && overlaps(gives(name), row.set));
  if (bundle !== undefined) return { item: bundle, detail: say('why.dormant-bundle', { name: bundle }) };
  const tool = list.find((name) => config.inventory.tools.get(name)?.row === row.name);
  return tool === undefined ? {} : { item: tool, detail: say('why.tool-in-list', { name: tool }) };
}

function whyServerOff(config: ResolvedConfig, surface: string, server: string): Omit<Cause, 'status'> {
  const { key, platform, setting, list = [] } = listOn(config, surface);
  if (list.includes(NO_MCP)) return { message: say('why.no-mcp', { platform }), setting, item: NO_MCP };
  if (config.namesOn(key).has(server))
    return { message: say('why.shadowed', { name: server }), setting: [...PATHS.servers, server] };
  const named = list.filter((name) => config.registry.servers.has(name));
  return { message: say('why.other-servers', { platform, servers: nameLabels(named) }), setting, item: named[0] };
}

/** The list as it is would bring the row, if only its credential were set. */
function waitsForCredential(config: ResolvedConfig, key: string, { name }: Row): boolean {
  if (!Object.values(BY_CREDENTIAL).some(({ toolset }) => toolset === name)) return false;
  return namesForList({ ...config, credentials: { homeAssistant: true, xai: true } }, key, config.listOf(key)).has(
    name,
  );
}

function whyOff(config: ResolvedConfig, surface: string, row: Row): Omit<Cause, 'status'> {
  if (row.server !== undefined) return whyServerOff(config, surface, row.server);
  const { key, platform, setting, list } = listOn(config, surface);
  const { name } = row;
  if (waitsForCredential(config, key, row))
    return { message: say('why.waits-for-credential', { platform, name }), setting };
  if (list) return { message: say('why.not-listed', { platform, name }), setting, ...nearMiss(config, list, row) };
  const isIgnored = (getIn(config.data, setting) ?? null) !== null;
  const detail = isIgnored ? say('why.not-a-list') : undefined;
  const isOptIn = config.catalog.defaultOff.includes(name);
  const message = say(isOptIn ? 'why.default-off' : 'why.not-in-default', {
    platform,
    name,
    bundle: defaultBundle(config, key),
  });
  return { message, detail, setting };
}

function causesByRules(config: ResolvedConfig, resolution: Resolution, row: Row, tools: ToolSet): Cause[] {
  const { surface, names, removed } = resolution;
  const { gives, registered } = config.registry;
  const causes: Cause[] = [];
  let unexplained = tools & registered & ~impossibleOn(config, surface);
  const ownFirst = [...names, ...removed].toSorted(([a], [b]) => Number(b === row.name) - Number(a === row.name));
  for (const [name, origin] of ownFirst) {
    if (!overlaps(gives(name), unexplained)) continue;
    const cause = whyOn(config, surface, name, origin);
    const borrowed = name !== row.name && config.inventory.rows.has(name) && say('why.borrowed', { name });
    causes.push({
      status: 'pass',
      ...cause,
      detail: concerning(config, gives(name), tools) ?? (borrowed || undefined),
    });
    unexplained &= ~gives(name);
  }
  if (unexplained === NONE) return causes;
  const cause = whyOff(config, surface, row);
  return [...causes, { status: 'fail', ...cause, detail: cause.detail ?? concerning(config, unexplained, tools) }];
}

export function selectionCauses(config: ResolvedConfig, resolution: Resolution, row: Row, tools: ToolSet): Cause[] {
  const { catalog, correctionOn } = config;
  const correction = correctionOn(resolution.surface);
  const byHermes = (['more', 'fewer'] as const)
    .filter((side) => overlaps(correction[side], tools))
    .map((side): Cause => ({
      status: side === 'more' ? 'pass' : 'fail',
      message: say(`hermes.why.${side}`, { version: catalog.hermesVersion }),
      detail: concerning(config, correction[side], tools),
    }));
  return [...byHermes, ...causesByRules(config, resolution, row, tools & ~correction.more & ~correction.fewer)];
}
