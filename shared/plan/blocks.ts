import { hasRule } from '../catalog/catalog';
import { BUNDLE_PREFIX, KANBAN } from '../catalog/names';
import { getIn, isList } from '../config/data';
import { ALL_COLUMNS, PATHS } from '../config/paths';
import { optsIntoKanban } from '../config/settings';
import type { Denial } from '../resolve/causes';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { blockedTools, countedTools, deniedEverywhere, rowTools } from '../resolve/reach';
import type { RunningServer } from '../resolve/server-tools';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { ResolvedTarget } from './target';
import { deny, dropDenials } from './deny';
import { filterOut, letThrough } from './server-filters';
import { addNames, dropName, writeNames, writeServers, type ServerEdit } from './write';

/** Blocking and unblocking: the edits of Hermes' settings that hold on every platform. */

/** The server of a row, if it has an entry under `mcp_servers`. One that a plugin brings has none to edit. */
function configuredServer(config: ResolvedConfig, { server }: Row): RunningServer | undefined {
  const isConfigured = server !== undefined && getIn(config.state.data, [...PATHS.servers, server]) !== undefined;
  return isConfigured ? config.registry.servers.get(server) : undefined;
}

const editServers = (
  config: ResolvedConfig,
  tools: ToolSet,
  edit: (row: Row, server: RunningServer) => ServerEdit[],
): ResolvedConfig =>
  writeServers(
    config,
    config.inventory.rowsIn(tools).flatMap((row) => {
      const server = configuredServer(config, row);
      return server ? [[server.name, edit(row, server)] as const] : [];
    }),
  );

const turn = ({ enabled }: RunningServer, value: boolean): ServerEdit[] =>
  enabled === value ? [] : [{ path: ['enabled'], value }];

/**
 * The names that take these tools of a row away, and no others, when they are in `agent.disabled_toolsets`. The row's
 * own name may not do: `browser` would also take `web_search`.
 */
export function namesTaking(config: ResolvedConfig, row: Row, part = row.set): string[] {
  const { catalog } = config;
  const isWithin = (name: string): boolean => {
    const tools = config.registry.takes(name);
    return tools !== NONE && covers(row.set & part, tools) && !name.startsWith(BUNDLE_PREFIX);
  };
  return isWithin(row.name)
    ? [row.name]
    : [...Object.keys(catalog.legacyNames), ...Object.keys(catalog.toolsets)].filter(isWithin);
}

const disable = (config: ResolvedConfig, rows: readonly Row[], tools: ToolSet): ResolvedConfig =>
  addNames(
    config,
    PATHS.disabled,
    rows
      .filter((row) => !covers(config.disabledTools, row.set & tools))
      .flatMap((row) => namesTaking(config, row, tools)),
  );

export function block(start: ResolvedConfig, { tools, single }: ResolvedTarget): ResolvedConfig {
  const denied = deniedEverywhere(start);
  const config = editServers(start, tools, (row, server) =>
    single ? filterOut(row, server, tools, denied) : turn(server, false),
  );
  const filtered = start.registry.registered & ~config.registry.registered;
  const isReplaced = (denial: Denial): boolean =>
    single !== undefined && denial.kind === 'tool' && overlaps(denial.tools, filtered);
  const rows = config.inventory
    .rowsIn(tools)
    .filter((row) => !configuredServer(config, row) && covers(tools, countedTools(config, row)));
  return disable(
    dropDenials(config, ALL_COLUMNS, isReplaced),
    rows,
    unionOf(rows, ({ set }) => set),
  );
}

/** Removes from `agent.disabled_toolsets` each name that takes one of the tools, and blocks its other tools again. */
function liftNames(config: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  const lifted = config.disabled.filter((name) => overlaps(config.registry.takes(name), tools));
  if (lifted.length === 0) return config;
  const others = unionOf(lifted, config.registry.takes) & ~tools;
  const rest = config.disabled.filter((name) => !lifted.includes(name));
  return disable(writeNames(config, PATHS.disabled, rest), config.inventory.rowsIn(others), others);
}

/**
 * Lifts Hermes' blocks of these tools. If that also frees another tool, which no platform had, the plugin denies that
 * one everywhere.
 */
export function unblock(start: ResolvedConfig, tools: ToolSet, single: boolean): ResolvedConfig {
  const enabled = editServers(start, tools & ~start.registry.registered, (row, server) => [
    ...turn(server, true),
    ...letThrough(row, server, tools, !single),
  ]);
  const config = liftNames(enabled, tools);
  const freed = blockedTools(start) & ~blockedTools(config) & ~tools;
  if (freed === NONE) return config;
  const had = unionOf(start.platforms, (column) => start.on(column).chosen);
  // A row's unknown tools could be denied only by denying the whole row, so they are left out.
  const unknown = unionOf(start.inventory.rowsIn(freed), ({ standIn }) => standIn);
  return deny(config, ALL_COLUMNS, freed & ~had & ~unknown, () => true);
}

/** Adds `kanban` to top-level `toolsets` if it is among the tools. Older releases hide its tools until it is there. */
export function optIntoKanban(config: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  if (!overlaps(tools, rowTools(config, KANBAN)) || optsIntoKanban(config.data)) return config;
  if (hasRule(config.catalog, 'kanbanByList')) return config;
  const value = getIn(config.data, PATHS.topLevelToolsets);
  const fallback = typeof value === 'string' ? value : `${BUNDLE_PREFIX}cli`;
  return addNames(config, PATHS.topLevelToolsets, [KANBAN], isList(value) ? undefined : [fallback]);
}

/** Removes `kanban` from top-level `toolsets` once no platform has it, so that it is off even without the plugin. */
export function optOutOfUnusedKanban(config: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  const kanban = rowTools(config, KANBAN);
  if (!overlaps(tools, kanban)) return config;
  if (config.platforms.some((column) => overlaps(config.on(column).chosen, kanban))) return config;
  return dropName(config, PATHS.topLevelToolsets, KANBAN);
}
