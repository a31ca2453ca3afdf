import { getIn, isList, isScalar, sameValue, type Mapping, type Path } from '../config/data';
import { LIMIT_KINDS } from '../config/limit-kinds';
import { PATHS, startsWith } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { unblock } from '../plan/blocks';
import { editsBetween, planEdits, type Edit } from '../plan/edits';
import { goalOf } from '../plan/goal';
import { withFiles, withPlugin } from '../plan/plugin';
import { settle } from '../plan/settle';
import { isManaged } from '../plan/write';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { blockedOn } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { haveSameEffect } from '../views/effects';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import {
  dataOf,
  edited,
  editsBackTo,
  serverPath,
  serversIn,
  toolSettingsOf,
  withServers,
  type ToolSettings,
} from './tool-settings';

/** The baseline is the home as it would be had only Toolboard changed it. Drift is how the real one differs. */

type ToolsOn = (column: string) => ToolSet;

const toolsOf =
  (config: ResolvedConfig): ToolsOn =>
  (column) =>
    givenBy(config.on(column));

const gives = (config: ResolvedConfig, tools: ToolsOn, columns: readonly string[]): boolean =>
  columns.every((column) => givenBy(config.on(column)) === tools(column));

function settled(config: ResolvedConfig, tools: ToolsOn, columns: readonly string[]): ResolvedConfig {
  const on: ToolsOn = (column) => tools(column) & ~config.on(column).chosen;
  const off: ToolsOn = (column) => toolsOf(config)(column) & ~tools(column);
  const blocked = unionOf(config.platforms, (column) => on(column) & blockedOn(config, column));
  const planned = settle(goalOf(config, { on, off, columns }), unblock(config, blocked, false));
  return planned.kind === 'planned' ? planned.config : config;
}

/**
 * Has the planner change a config until each column has exactly `tools`. It enables the plugin only if lists alone
 * cannot do that.
 */
function giving(config: ResolvedConfig, tools: ToolsOn, columns = distinctColumns(config)): ResolvedConfig {
  if (gives(config, tools, columns)) return config;
  const mended = settled(config, tools, columns);
  if (gives(mended, tools, columns)) return mended;
  const active = withPlugin(config);
  const enforced = 'kind' in active ? mended : settled(active, tools, columns);
  return gives(enforced, tools, columns) ? enforced : mended;
}

function withSettings(start: ResolvedConfig, then: ToolSettings): ResolvedConfig {
  const { data } = start.state;
  const added = serversIn(data).filter((name) => !then.servers.includes(name));
  const edits = [
    ...editsBackTo(then, data),
    ...added.map((name) => ({ path: [...serverPath(name), 'enabled'], value: false })),
  ].filter(({ path }) => !isManaged(start, path));
  const planned = planEdits(start, { kind: 'edit', edits });
  return planned.kind === 'planned' ? planned.config : start;
}

/**
 * Today's home with the tools that earlier settings gave. A server that was added since is switched off. A deleted
 * server cannot come back, but a list that named it kept the other servers out, so that list is changed to keep them
 * out still.
 */
export function configAt(now: ResolvedConfig, then: ToolSettings): ResolvedConfig {
  const { configOf, inventory, state } = now;
  const start = then.plugin ? withFiles(now, true) : now;
  const config = withSettings(start, then);
  const data = withServers(state.data, then.servers);
  if (data === state.data) return config;
  const withDeleted = toolsOf(withSettings(configOf({ ...start.state, data }), then));
  // A deleted server's name, left in a list, reads as an unknown toolset.
  const leftOver = unionOf(inventory.rows.values(), ({ name, kind, set }) =>
    kind === 'unrecognised' && then.servers.includes(name) ? set : NONE,
  );
  return giving(config, (column) => (withDeleted(column) & ~leftOver) | (toolsOf(config)(column) & leftOver));
}

/**
 * Whether a path is in a limit that names all that is allowed, such as a lock. A lock's whole toolsets only add to its
 * tools.
 */
const isInAllowList = (path: Path): boolean =>
  Object.values(LIMIT_KINDS).some(
    ({ names, reader }) => names === 'all-allowed' && startsWith(path, reader.sections[0] ?? []),
  );

/** Whether the absence of this setting means a default, rather than an empty list. */
const hasDefault = (path: Path): boolean =>
  startsWith(path, PATHS.lists) || isInAllowList(path) || path.at(-1) === 'include';

/**
 * Applies to `other` an edit that was made to `before`. Where their lists differ, it removes and adds the same names
 * instead of replacing the list.
 */
function carriedOver({ path, value }: Edit, before: Mapping, other: Mapping): Edit[] {
  const comesOrGoes = isInAllowList(path) && [getIn(before, path), value].includes(undefined);
  if (comesOrGoes || sameValue(getIn(before, path), getIn(other, path))) return [{ path, value }];
  const [was, is, theirs] = [getIn(before, path), value, getIn(other, path)].map(
    (list) => list ?? (hasDefault(path) ? undefined : []),
  );
  if (!isList(was) || !isList(is) || !isList(theirs)) return [];
  const kept = theirs.filter((name) => is.includes(name) || !was.includes(name));
  const added = is.filter((name) => !was.includes(name) && !theirs.includes(name));
  const names = [...kept, ...added].filter(isScalar);
  // An empty list can itself be a limit, so if the save removed the setting, no empty list is left here either.
  return [{ path, value: names.length === 0 && value === undefined ? undefined : names }];
}

/**
 * The baseline after one of the user's saves. It changes in the tools that the save switched and in no others, so
 * earlier drift stays.
 */
export function baselineAfter(baseline: ResolvedConfig, before: ResolvedConfig, after: ResolvedConfig): ResolvedConfig {
  const settingsOf = ({ state }: ResolvedConfig): Mapping => dataOf(toolSettingsOf(state));
  const [accepted, old] = [settingsOf(baseline), settingsOf(before)];
  const edits = editsBetween(old, settingsOf(after)).flatMap((edit) => carriedOver(edit, old, accepted));
  const pluginInstalled =
    before.state.pluginInstalled === after.state.pluginInstalled
      ? baseline.state.pluginInstalled
      : after.state.pluginInstalled;
  return giving(
    configAt(after, toolSettingsOf({ data: edited(accepted, edits), pluginInstalled })),
    (column) => {
      const is = toolsOf(after)(column);
      const switched = toolsOf(before)(column) ^ is;
      return (toolsOf(baseline)(column) & ~switched) | (is & switched);
    },
    distinctColumns(after, before, baseline),
  );
}

/**
 * The intent that restores a save or undoes drift, or undefined if there is nothing to do. It also asks for the
 * plugin's files if they were installed then, and the settings give other tools without them.
 */
export function goingBack(
  now: ResolvedConfig,
  edits: Edit[],
  hadPlugin: boolean,
  restores: string,
): IntentOf<'edit'> | undefined {
  const intent = { kind: 'edit', edits, restores } as const;
  const planned = hadPlugin && !now.state.pluginInstalled ? planEdits(now, intent) : undefined;
  const needsPlugin = planned?.kind === 'planned' && !haveSameEffect(planned.config, withFiles(planned.config, true));
  if (needsPlugin) return { ...intent, needsPlugin };
  return edits.length > 0 ? intent : undefined;
}
