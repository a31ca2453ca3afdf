import { hasRule } from '../catalog/catalog';
import { BUNDLE_PREFIX, KANBAN } from '../catalog/names';
import { getIn, isList } from '../config/data';
import { PATHS } from '../config/paths';
import { namesAt, optsIntoKanban } from '../config/settings';
import type { Row } from '../resolve/inventory';
import { countedTools, rowTools } from '../resolve/reach';
import type { RunningServer } from '../resolve/server-tools';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { Asked } from './asked';
import { filterOut, letThrough } from './server-filters';
import { addNames, write, writeNames } from './write';

/** Edits of Hermes' settings that hold on every platform. */

/** A server that a plugin brings has no entry to edit. */
function configuredServer(scene: Scene, { server }: Row): RunningServer | undefined {
  const isConfigured = server !== undefined && getIn(scene.state.data, [...PATHS.servers, server]) !== undefined;
  return isConfigured ? scene.registry.servers.get(server) : undefined;
}

/** Names for `agent.disabled_toolsets` that take this row and nothing else: `browser` would also take `web_search`. */
function namesTaking(scene: Scene, row: Row): string[] {
  const { catalog } = scene.world;
  const isWithin = (name: string): boolean => {
    const tools = scene.registry.takes(name);
    return tools !== NONE && covers(row.set, tools) && !name.startsWith(BUNDLE_PREFIX);
  };
  return isWithin(row.name)
    ? [row.name]
    : [...Object.keys(catalog.legacyNames), ...Object.keys(catalog.toolsets)].filter(isWithin);
}

const disable = (scene: Scene, rows: readonly Row[]): Scene =>
  addNames(
    scene,
    PATHS.disabled,
    scene.disabled,
    rows.filter((row) => !covers(scene.disabledTools, row.set)).flatMap((row) => namesTaking(scene, row)),
  );

export function block(start: Scene, { tools, single }: Asked): Scene {
  return start.world.inventory.rowsIn(tools).reduce((scene, row) => {
    const server = configuredServer(scene, row);
    if (server && single) return filterOut(scene, row, server, tools);
    if (server) return server.enabled ? write(scene, [...PATHS.servers, server.name, 'enabled'], false) : scene;
    return covers(tools, countedTools(scene, row)) ? disable(scene, [row]) : scene;
  }, start);
}

function enableServers(start: Scene, tools: ToolSet, single: boolean): Scene {
  return start.world.inventory.rowsIn(tools & ~start.registry.registered).reduce((scene, row) => {
    const server = configuredServer(scene, row);
    if (!server) return scene;
    const enabled = server.enabled ? scene : write(scene, [...PATHS.servers, server.name, 'enabled'], true);
    return letThrough(enabled, row, server, tools, !single);
  }, start);
}

/** Lifts every disabled name that holds an asked tool. The other rows of such a name stay off. */
export function unblock(start: Scene, tools: ToolSet, single: boolean): Scene {
  const scene = enableServers(start, tools, single);
  const lifted = scene.disabled.filter((name) => overlaps(scene.registry.takes(name), tools));
  if (lifted.length === 0) return scene;
  const freed = unionOf(lifted, scene.registry.takes);
  const others = scene.world.inventory
    .rowsIn(freed)
    .filter((row) => !overlaps(row.set, tools) && covers(freed, row.set & scene.registry.registered));
  const rest = scene.disabled.filter((name) => !lifted.includes(name));
  return disable(writeNames(scene, PATHS.disabled, rest), others);
}

/** Kanban's tools stay hidden until top-level `toolsets` names it. */
export function optIntoKanban(scene: Scene, tools: ToolSet): Scene {
  if (!overlaps(tools, rowTools(scene, KANBAN)) || optsIntoKanban(scene.data)) return scene;
  if (hasRule(scene.world.catalog, 'kanbanByList')) return scene;
  const value = getIn(scene.data, PATHS.topLevelToolsets);
  const fallback = typeof value === 'string' ? value : `${BUNDLE_PREFIX}cli`;
  return addNames(
    scene,
    PATHS.topLevelToolsets,
    isList(value) ? namesAt(scene.data, PATHS.topLevelToolsets) : [fallback],
    [KANBAN],
  );
}

/** Once no platform has kanban, the opt-in goes too, so that it is off even without the plugin. */
export function optOutOfUnusedKanban(scene: Scene, tools: ToolSet): Scene {
  const kanban = rowTools(scene, KANBAN);
  const names = namesAt(scene.data, PATHS.topLevelToolsets);
  if (!overlaps(tools, kanban) || !names.includes(KANBAN)) return scene;
  if (scene.world.surfaces.some((surface) => overlaps(scene.on(surface).chosen, kanban))) return scene;
  return writeNames(
    scene,
    PATHS.topLevelToolsets,
    names.filter((name) => name !== KANBAN),
  );
}
