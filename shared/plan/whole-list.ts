import { KANBAN, NO_MCP } from '../catalog/names';
import { listPath, PATHS } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import type { ResolvedConfig } from '../resolve/installation';
import { lockUnder } from '../resolve/locks';
import {
  blockedTools,
  deniedEverywhere,
  impossibleOn,
  nativeTools,
  rowTools,
  serverTools,
  sharingList,
  writtenList,
} from '../resolve/reach';
import { covers, NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { dropDenials } from './deny';
import { goalOf, within, type Planned } from './goal';
import { managedAmong, refuseUnknown } from './refusal';
import { settle } from './settle';
import { write } from './write';

/** Intents that replace all of one platform's tools. */

export function planReset(config: ResolvedConfig, { column }: IntentOf<'reset'>): Planned {
  const [key, scope] = [config.column(column).listKey, sharingList(config, column)];
  const managed = key === undefined ? undefined : managedAmong(config, [listPath(key)]);
  if (managed) return managed;
  let reset = scope.reduce((next, each) => dropDenials(next, each, () => true), config);
  if (key !== undefined) {
    reset = write(reset, listPath(key), undefined);
    const withoutKnownPlugins = write(reset, [...PATHS.knownPlugin, key], undefined);
    if (withoutKnownPlugins.on(key).selected !== reset.on(key).selected) reset = withoutKnownPlugins;
  }
  const may = within(scope, (each) => reset.on(each).selected);
  // A reset keeps a column locked, and changes its lock to Hermes' default tools.
  const relocked = scope.filter((each) => lockUnder(config, each));
  const on = within(relocked, (each) => may(each) & ~reset.on(each).hidden & ~deniedEverywhere(reset));
  const goal = goalOf(config, { may, on, off: within(relocked, (each) => config.on(each).chosen & ~may(each)) });
  return settle(goal, reset, { keepLists: true });
}

/** Gives a platform exactly these tools, as far as they are possible and not blocked. `kept` tools stay as they are. */
function planExactly(
  config: ResolvedConfig,
  column: string,
  tools: ToolSet,
  kept: ToolSet,
  first?: readonly string[],
): Planned {
  const [key, scope] = [writtenList(config, column), sharingList(config, column)];
  const hiddenKanban = unionOf(scope, (each) => config.on(each).hidden);
  const on = within(scope, (each) => tools & ~impossibleOn(config, each) & ~blockedTools(config) & ~hiddenKanban);
  const off = within(scope, (each) => config.registry.registered & ~on(each) & ~kept & ~nativeTools(config, each));
  return settle(goalOf(config, { on, off, columns: scope }), config, {
    suggestion: (other) => (other === key ? first : undefined),
  });
}

/**
 * Gives a platform exactly a bundle's tools. Its MCP servers, kanban and toolsets with unknown tools stay as they are.
 */
export function planPreset(config: ResolvedConfig, { column, preset }: IntentOf<'preset'>): Planned {
  const { gives } = config.registry;
  if (gives(preset) === NONE) return refuseUnknown(preset);
  const kanban = rowTools(config, KANBAN);
  const kept = serverTools(config) | kanban | unionOf(config.inventory.rows.values(), ({ standIn }) => standIn);
  const old = config.listOf(config.column(column).listKey ?? column) ?? [];
  const stays = (name: string): boolean =>
    name === NO_MCP ||
    (covers(kept, config.registry.members(name) | gives(name)) && !config.catalog.configurable.includes(name));
  return planExactly(config, column, gives(preset) & ~kanban, kept, [preset, ...old.filter(stays)]);
}

export function planCopy(config: ResolvedConfig, { column, from }: IntentOf<'copy'>): Planned {
  const { chosen, hidden } = config.on(from);
  const kanban = rowTools(config, KANBAN);
  const isHidden = hidden !== NONE || config.on(column).hidden !== NONE;
  return planExactly(config, column, chosen & ~nativeTools(config, from), isHidden ? kanban : NONE);
}
