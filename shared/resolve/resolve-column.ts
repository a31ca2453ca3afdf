import { hasRule } from '../catalog/catalog';
import { partOf, type Column } from '../catalog/columns';
import { CHILD_BLOCKED_TOOLSETS, KANBAN, NO_MCP, ORCHESTRATOR_TOOLS, serverToolset } from '../catalog/names';
import type { Role } from '../catalog/roles';
import { cronMaySchedule, disabledAsWritten, optsIntoKanban } from '../config/settings';
import type { Names, Origin, Subtraction } from './causes';
import { withheldBy } from './denials';
import { fittingParts, type PartCaller } from './fitting';
import type { ResolvedConfig } from './installation';
import { limitKeysIn } from './limit-keys';
import { lockUnder } from './locks';
import { toolsNeeding } from './needs';
import { CODING, filledIn } from './outside';
import { enabledServers, isRemoved, namesForList, namesWithoutList } from './platform-names';
import { givenBy, type Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';
import { whyOff } from './why-off';

/** The tools that a part gets and its platform does not. */
export const excessOf = (config: ResolvedConfig, part: Resolution): ToolSet =>
  givenBy(part) & ~givenBy(config.on(part.column.platform));

function subtractionsOn(config: ResolvedConfig, column: Column): Subtraction[] {
  const { catalog, data, onePlatformToolsets } = config;
  const unattended = [
    'clarify',
    ...(hasRule(catalog, 'cronKeepsMemory') ? [] : ['memory']),
    ...(cronMaySchedule(data) ? [] : ['cronjob']),
  ];
  const disabled = { trimmed: config.disabled, 'as-written': disabledAsWritten(data), ignored: [] }[column.disabled];
  const foreign = onePlatformToolsets.filter(({ onlyOn }) => !onlyOn.includes(column.platform)).map(({ name }) => name);
  return [
    ...subtracting(config, 'child', column.role === 'child' ? CHILD_BLOCKED_TOOLSETS : []),
    ...subtracting(config, 'cron', column.isUnattended ? unattended : []),
    ...subtracting(config, 'other-column', foreign),
    ...subtracting(
      config,
      'disabled',
      disabled.map((item) => filledIn(config, column, item)),
    ),
  ];
}

const subtracting = (config: ResolvedConfig, rule: Subtraction['rule'], names: readonly string[]): Subtraction[] =>
  [...new Set(names)].map((name) => ({ rule, name, tools: config.registry.takes(name) }));

function hiddenKanban({ catalog, inventory, data }: ResolvedConfig, names: Names, role?: Role): ToolSet {
  if (role === 'worker') return inventory.setOf(ORCHESTRATOR_TOOLS);
  const byList = hasRule(catalog, 'kanbanByList') && names.has(KANBAN);
  return role === 'orchestrator' || byList || optsIntoKanban(data) ? NONE : (inventory.rows.get(KANBAN)?.set ?? NONE);
}

/** The names that a column is given one by one, rather than by reading a list. */
function fixedNames(config: ResolvedConfig, column: Column): readonly string[] {
  const { ownList } = column;
  if (ownList?.readAs !== 'with-servers') return ownList?.names ?? namesWithoutList(config, column);
  const servers = enabledServers(config);
  const picksServers = ownList.names.some((name) => name === NO_MCP || servers.includes(name));
  return picksServers ? ownList.names : [...ownList.names, ...servers];
}

function namesOf(config: ResolvedConfig, column: Column): Pick<Resolution, 'names' | 'removed'> {
  const { listKey, ownList } = column;
  const [names, removed] = [new Map<string, Origin>(), new Map<string, Origin>()];
  if (listKey === undefined || (ownList && ownList.readAs !== 'list')) {
    for (const name of fixedNames(config, column)) names.set(name, { rule: ownList ? 'listed' : 'built-in' });
  } else {
    const blocked = config.disabled.map((item) => filledIn(config, column, item));
    const spelt = (name: string): string =>
      column.spellsOutServers && config.registry.servers.get(name)?.enabled ? serverToolset(name) : name;
    for (const [name, origin] of ownList ? namesForList(config, listKey, ownList.names) : config.namesOn(listKey)) {
      if (isRemoved(config, name) || blocked.includes(name)) removed.set(name, origin);
      else names.set(spelt(name), origin);
    }
  }
  if (column.variableList) return { names, removed };
  // A plugin that may be gone cannot be counted on to keep the list from being empty.
  const isDoubtful = ([name, { rule }]: [string, Origin]) =>
    rule === 'plugin-default' && config.formerPluginToolsets.includes(name);
  if (column.emptyMeansAll && [...names].every(isDoubtful)) names.set('all', { rule: 'empty-list' });
  for (const name of column.role === 'worker' ? [...column.adds, KANBAN] : column.adds) {
    if (name in config.catalog.toolsets && !names.has(name)) names.set(name, { rule: 'built-in' });
  }
  if (column.hasCodingFocus && !ownList && !column.role) {
    for (const name of [CODING, ...enabledServers(config)])
      if (!names.has(name)) names.set(name, { rule: 'coding-focus' });
  }
  return { names, removed };
}

export function resolveColumn(config: ResolvedConfig, column: Column): Resolution {
  const { inventory } = config;
  const { names, removed } = namesOf(config, column);
  const subtractions = subtractionsOn(config, column);
  const correction = config.correctionOn(column.ownList || column.role ? column.key : column.platform);
  const byRules = unionOf(names.keys(), config.registry.gives) & ~unionOf(subtractions, ({ tools }) => tools);
  const selected = column.hasNoAgent ? NONE : (byRules | correction.more) & ~correction.fewer;
  const limitKeys = limitKeysIn(config, column);
  const denials = limitKeys.flatMap(config.denialsUnder);
  const locks = limitKeys.flatMap((key) => lockUnder(config, key) ?? []);
  const lockedOut = unionOf(locks, (lock) => lock.lockedOut);
  const denied = unionOf(denials, ({ tools }) => tools) | lockedOut;
  const hidden = selected & hiddenKanban(config, names, column.role);
  const chosen = selected & ~denied & ~hidden;

  const withheld = withheldBy(config, denials, selected) | lockedOut | toolsNeeding(inventory, lockedOut);
  const allowed = config.pluginActive ? selected & ~withheld : selected;
  const needsShell = chosen & toolsNeeding(inventory, ~allowed);
  const causes = { column, names, removed, subtractions, correction, limitKeys, denials, locks };
  const sets = { selected, lockedOut, denied, hidden, chosen, allowed, needsShell };
  const resolution: Resolution = { ...causes, ...sets, whyOff: (tools) => whyOff(config, resolution, tools) };
  return resolution;
}

/** `hermes chat`, with the names of `--toolsets` or else the CLI's own list. */
export function resolveSession(config: ResolvedConfig, names: readonly string[] | undefined, role?: Role): Resolution {
  const readAs = hasRule(config.catalog, 'sessionListIsResolved') ? 'list' : 'names';
  return resolveColumn(
    config,
    partOf(config.column('cli'), 'cli/session', { role, ownList: names && { names, readAs } }),
  );
}

/** What one caller gets: its platform's tools, within the limits of every part that fits. */
export function resolveCaller(config: ResolvedConfig, caller: PartCaller): Resolution {
  const inherits = fittingParts(config, caller);
  return resolveColumn(config, partOf(config.column(caller.platform), `${caller.platform}/caller`, { inherits }));
}
