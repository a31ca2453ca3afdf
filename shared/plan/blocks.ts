import { hasRule } from '../catalog/catalog';
import { BUNDLE_PREFIX, KANBAN } from '../catalog/names';
import { getIn, isList } from '../config/data';
import { ALL_SURFACES, PATHS } from '../config/paths';
import { namesAt, optsIntoKanban } from '../config/settings';
import type { Denial } from '../resolve/denials';
import type { Row } from '../resolve/inventory';
import { blockedTools, countedTools, deniedEverywhere, rowTools } from '../resolve/reach';
import type { RunningServer } from '../resolve/server-tools';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { Asked } from './asked';
import { deny, dropDenials } from './deny';
import { filterOut, letThrough } from './server-filters';
import { addNames, writeNames, writeServers, type ServerEdit } from './write';

/** Edits of Hermes' settings that hold on every platform. */

/** A server that a plugin brings has no entry to edit. */
function configuredServer(scene: Scene, { server }: Row): RunningServer | undefined {
  const isConfigured = server !== undefined && getIn(scene.state.data, [...PATHS.servers, server]) !== undefined;
  return isConfigured ? scene.registry.servers.get(server) : undefined;
}

const editServers = (scene: Scene, tools: ToolSet, edit: (row: Row, server: RunningServer) => ServerEdit[]): Scene =>
  writeServers(
    scene,
    scene.world.inventory.rowsIn(tools).flatMap((row) => {
      const server = configuredServer(scene, row);
      return server ? [[server.name, edit(row, server)] as const] : [];
    }),
  );

const turn = ({ enabled }: RunningServer, value: boolean): ServerEdit[] =>
  enabled === value ? [] : [{ path: ['enabled'], value }];

/** Names for `agent.disabled_toolsets` that take these tools of a row and nothing else: `browser` would also take `web_search`. */
export function namesTaking(scene: Scene, row: Row, part = row.set): string[] {
  const { catalog } = scene.world;
  const isWithin = (name: string): boolean => {
    const tools = scene.registry.takes(name);
    return tools !== NONE && covers(row.set & part, tools) && !name.startsWith(BUNDLE_PREFIX);
  };
  return isWithin(row.name)
    ? [row.name]
    : [...Object.keys(catalog.legacyNames), ...Object.keys(catalog.toolsets)].filter(isWithin);
}

const disable = (scene: Scene, rows: readonly Row[], tools: ToolSet): Scene =>
  addNames(
    scene,
    PATHS.disabled,
    scene.disabled,
    rows
      .filter((row) => !covers(scene.disabledTools, row.set & tools))
      .flatMap((row) => namesTaking(scene, row, tools)),
  );

export function block(start: Scene, { tools, single }: Asked): Scene {
  const denied = deniedEverywhere(start);
  const scene = editServers(start, tools, (row, server) =>
    single ? filterOut(row, server, tools, denied) : turn(server, false),
  );
  const filtered = start.registry.registered & ~scene.registry.registered;
  const isReplaced = (denial: Denial): boolean =>
    single !== undefined && denial.kind === 'tool' && overlaps(denial.tools, filtered);
  const rows = scene.world.inventory
    .rowsIn(tools)
    .filter((row) => !configuredServer(scene, row) && covers(tools, countedTools(scene, row)));
  return disable(
    dropDenials(scene, ALL_SURFACES, isReplaced),
    rows,
    unionOf(rows, ({ set }) => set),
  );
}

/** Lifts every disabled name that holds one of the tools, and disables what else it held. */
function liftNames(scene: Scene, tools: ToolSet): Scene {
  const lifted = scene.disabled.filter((name) => overlaps(scene.registry.takes(name), tools));
  if (lifted.length === 0) return scene;
  const others = unionOf(lifted, scene.registry.takes) & ~tools;
  const rest = scene.disabled.filter((name) => !lifted.includes(name));
  return disable(writeNames(scene, PATHS.disabled, rest), scene.world.inventory.rowsIn(others), others);
}

/** Lifts Hermes' blocks of these tools. One that shared such a block, and that no platform had, gets its own. */
export function unblock(start: Scene, tools: ToolSet, single: boolean): Scene {
  const enabled = editServers(start, tools & ~start.registry.registered, (row, server) => [
    ...turn(server, true),
    ...letThrough(row, server, tools, !single),
  ]);
  const scene = liftNames(enabled, tools);
  const freed = blockedTools(start) & ~blockedTools(scene) & ~tools;
  if (freed === NONE) return scene;
  const had = unionOf(start.world.surfaces, (surface) => start.on(surface).chosen);
  // Unknown tools can be denied only with their whole row.
  const unknown = unionOf(start.world.inventory.rowsIn(freed), ({ standIn }) => standIn);
  return deny(scene, ALL_SURFACES, freed & ~had & ~unknown, () => true);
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
