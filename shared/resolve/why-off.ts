import { BY_CREDENTIAL, KANBAN, NO_MCP } from '../catalog/names';
import { getIn } from '../config/data';
import { ALL_COLUMNS, listPath, PATHS } from '../config/paths';
import { registryWithBundles } from './bundles';
import type { Denial, Lock, Obstacle } from './causes';
import type { ResolvedConfig } from './installation';
import type { Row } from './inventory';
import { namesForList } from './platform-names';
import { impossibleOn } from './reach';
import type { Resolution } from './resolution';
import { NONE, overlaps, unionOf, type ToolSet } from './tool-set';

type Unlisted = Omit<Extract<Obstacle, { stage: 'list' }>, 'stage' | 'tools'>;

/** Whether the list as it is would bring the toolset, if only its credential were set. */
const waitsForCredential = (config: ResolvedConfig, key: string, name: string): boolean =>
  Object.values(BY_CREDENTIAL).some(({ toolset }) => toolset === name) &&
  namesForList({ ...config, credentials: { homeAssistant: true, xai: true } }, key, config.listOf(key)).has(name);

/**
 * The item of the list that was probably meant to bring the row and does not: a custom toolset without the plugin, or a
 * tool's name.
 */
function nearMiss(config: ResolvedConfig, list: readonly string[], row: Row): Pick<Unlisted, 'hint' | 'item'> {
  const { custom, gives } = registryWithBundles(config);
  const bundle = list.find((name) => !config.pluginActive && custom.has(name) && overlaps(gives(name), row.set));
  if (bundle !== undefined) return { item: bundle, hint: 'dormant-bundle' };
  const tool = list.find((name) => config.inventory.tools.get(name)?.row === row.name);
  return tool === undefined ? {} : { item: tool, hint: 'tool-in-list' };
}

function whyUnlisted(config: ResolvedConfig, { column }: Resolution, row: Row): Unlisted {
  const { name, server } = row;
  if (column.hasNoAgent) return { rule: 'no-agent', name };
  if (column.ownList) return { rule: 'own-list-lacks', name, setting: column.ownList.setting };
  const key = column.listKey ?? column.platform;
  const [list, setting] = [config.listOf(key), listPath(key)];
  if (server !== undefined) {
    if (list?.includes(NO_MCP)) return { rule: 'no-mcp', name, setting, item: NO_MCP };
    if (config.namesOn(key).has(server)) return { rule: 'shadowed', name: server, setting: [...PATHS.servers, server] };
    return { rule: 'other-servers', name, setting, item: list?.find((each) => config.registry.servers.has(each)) };
  }
  if (waitsForCredential(config, key, name)) return { rule: 'waits-for-credential', name, setting };
  if (list) return { rule: 'not-listed', name, setting, ...nearMiss(config, list, row) };
  const hint = (getIn(config.data, setting) ?? null) === null ? undefined : 'not-a-list';
  return { rule: config.catalog.defaultOff.includes(name) ? 'default-off' : 'not-in-default', name, setting, hint };
}

function byServers({ inventory, registry }: ResolvedConfig, inQuestion: ToolSet): Obstacle[] {
  return inventory.rowsIn(inQuestion).flatMap((row): Obstacle[] => {
    const server = row.server === undefined ? undefined : registry.servers.get(row.server);
    if (!server) return [];
    const { name, enabled, passing, filter } = server;
    const [base, path] = [{ stage: 'everywhere', name } as const, [...PATHS.servers, name]];
    const out = inventory.toolsIn(inQuestion & row.set & ~passing);
    const setting = [...path, 'tools', ...(out.every(({ utility }) => utility) ? [] : [filter])];
    return [
      { ...base, rule: 'server-disabled', tools: enabled ? NONE : row.set, setting: [...path, 'enabled'] },
      { ...base, rule: 'filtered', tools: row.set & ~passing, setting, item: out[0]?.label },
    ];
  });
}

function byDisabled({ registry, disabled }: ResolvedConfig, inQuestion: ToolSet, resolution?: Resolution): Obstacle[] {
  return [...new Set([...disabled, ...(resolution?.removed.keys() ?? [])])].map((name) => {
    const tools = registry.takes(name) | (resolution?.removed.has(name) ? registry.gives(name) : NONE);
    const isIgnored = resolution && !overlaps(tools & ~resolution.selected, inQuestion);
    return { stage: 'everywhere', rule: 'disabled', name, tools, setting: PATHS.disabled, item: name, isIgnored };
  });
}

const byDenial = ({ kind, name, path, everywhere, tools }: Denial): Obstacle => ({
  stage: everywhere ? 'everywhere' : 'here',
  rule: kind === 'malformed' ? kind : everywhere ? 'denied-everywhere' : 'denied',
  name,
  tools,
  setting: path,
  item: name,
});

const byLock = ({ key, path, lockedOut }: Lock): Obstacle => ({
  stage: 'here',
  rule: key === ALL_COLUMNS ? 'locked-everywhere' : 'locked',
  name: key,
  tools: lockedOut,
  setting: path,
});

const among = (inQuestion: ToolSet, obstacles: readonly Obstacle[]) =>
  obstacles.filter(({ tools }) => overlaps(tools, inQuestion));

/** The settings for all platforms that hold some of these tools. */
export const whyBlocked = (config: ResolvedConfig, inQuestion: ToolSet): Obstacle[] =>
  among(inQuestion, [
    ...byServers(config, inQuestion),
    ...byDisabled(config, inQuestion),
    ...config.denialsUnder(ALL_COLUMNS).map(byDenial),
  ]);

export function whyOff(config: ResolvedConfig, resolution: Resolution, inQuestion: ToolSet): Obstacle[] {
  const { column, names, removed, subtractions, correction, denials, locks, hidden } = resolution;
  const { gives, registered } = config.registry;
  const brought = unionOf([...names.keys(), ...removed.keys()], gives) | correction.more | correction.fewer;
  const unlisted = inQuestion & registered & ~brought & ~impossibleOn(config, column.platform);
  return among(inQuestion, [
    ...byServers(config, inQuestion),
    ...subtractions.flatMap(({ rule, ...rest }): Obstacle[] =>
      rule === 'disabled' ? [] : [{ stage: 'hermes', rule, ...rest }],
    ),
    ...byDisabled(config, inQuestion, resolution),
    { stage: 'hermes', rule: 'answered', name: column.key, tools: correction.fewer },
    ...config.inventory
      .rowsIn(unlisted)
      .map((row): Obstacle => ({ stage: 'list', tools: row.set & unlisted, ...whyUnlisted(config, resolution, row) })),
    { stage: 'here', rule: 'kanban-off', name: KANBAN, tools: hidden, setting: PATHS.topLevelToolsets },
    ...denials.map(byDenial),
    ...locks.map(byLock),
  ]);
}
