import { hasRule, type Catalog } from '../catalog/catalog';
import {
  CHILD_BLOCKED_TOOLSETS,
  HOST_PYTHON_TOOL,
  KANBAN,
  LOCAL_SURFACES,
  ORCHESTRATOR_TOOLS,
  serverToolset,
  SHELL_TOOL,
  SURFACE_TOOLSETS,
} from '../catalog/names';
import { cronMaySchedule, disabledAsWritten, optsIntoKanban } from '../config/settings';
import type { Denial } from './denials';
import type { ResolvedConfig } from './installation';
import { acpNames, isRemoved, namesForList, type Names, type Origin } from './platform-names';
import { NONE, overlaps, unionOf, type ToolSet } from './tool-set';

export interface Subtraction {
  readonly rule: 'disabled' | 'cron' | 'other-surface' | 'child';
  readonly name: string;
  readonly tools: ToolSet;
}

/** What the installed Hermes selects beyond our rules, and what it does not. */
export type Correction = Readonly<Record<'more' | 'fewer', ToolSet>>;

/** One surface's tools together with their causes, so that a cell and its reasons cannot disagree. */
export interface Resolution {
  readonly surface: string;
  readonly names: Names;
  /** Names that the list turns on and `agent.disabled_toolsets` removes. */
  readonly removed: Names;
  readonly subtractions: readonly Subtraction[];
  readonly denials: readonly Denial[];
  readonly selected: ToolSet;
  /** What the plugin's settings deny, whether or not the plugin is active. */
  readonly denied: ToolSet;
  /** Kanban tools that Hermes selects and then hides. */
  readonly hidden: ToolSet;
  /** What the checkboxes show. */
  readonly chosen: ToolSet;
  readonly allowed: ToolSet;
  /** Chosen tools that are given only together with the shell, which is off. */
  readonly needsShell: ToolSet;
}

export const ROLES = ['ordinary', 'worker', 'orchestrator', 'child'] as const;
export type Role = (typeof ROLES)[number];

/** The key in `platform_toolsets` that a surface reads, if any. */
export function listKeyOf(catalog: Catalog, surface: string): string | undefined {
  if (LOCAL_SURFACES.includes(surface)) return 'cli';
  return surface === 'acp' && !hasRule(catalog, 'acpHasList') ? undefined : surface;
}

export const surfacesReading = ({ surfaces, catalog }: ResolvedConfig, key: string): string[] =>
  surfaces.filter((surface) => listKeyOf(catalog, surface) === key);

export const listKeys = ({ surfaces, catalog }: ResolvedConfig): string[] => [
  ...new Set(surfaces.flatMap((surface) => listKeyOf(catalog, surface) ?? [])),
];

export function honoursDisabled(catalog: Catalog, surface: string): boolean {
  if (surface === 'tui' || surface === 'desktop') return hasRule(catalog, 'guiHonoursDisabled');
  return surface === 'acp' ? hasRule(catalog, 'acpHasList') : surface !== 'api_server';
}

function subtractionsOn(config: ResolvedConfig, surface: string): Subtraction[] {
  const { catalog, oneSurfaceToolsets } = config;
  const cron = [
    'clarify',
    ...(hasRule(catalog, 'cronKeepsMemory') ? [] : ['memory']),
    ...(cronMaySchedule(config.data) ? [] : ['cronjob']),
  ];
  // Only cron trims a name before it takes its tools away.
  const disabled = surface === 'cron' ? config.disabled : disabledAsWritten(config.data);
  const foreign = oneSurfaceToolsets.filter(({ onlyOn }) => !onlyOn.includes(surface)).map(({ name }) => name);
  return [
    ...subtracting(config, 'cron', surface === 'cron' ? cron : []),
    ...subtracting(config, 'other-surface', foreign),
    ...subtracting(config, 'disabled', honoursDisabled(catalog, surface) ? disabled : []),
  ];
}

const subtracting = (config: ResolvedConfig, rule: Subtraction['rule'], names: readonly string[]): Subtraction[] =>
  [...new Set(names)].map((name) => ({ rule, name, tools: config.registry.takes(name) }));

const fixed = (names: readonly string[], origin: Origin): Map<string, Origin> =>
  new Map(names.map((name) => [name, origin]));

function hiddenKanban(config: ResolvedConfig, names: Names, role: Role): ToolSet {
  const { catalog, inventory } = config;
  if (role === 'worker') return inventory.setOf(ORCHESTRATOR_TOOLS);
  const byList = hasRule(catalog, 'kanbanByList') && names.has(KANBAN);
  return role === 'orchestrator' || byList || optsIntoKanban(config.data)
    ? NONE
    : (inventory.rows.get(KANBAN)?.set ?? NONE);
}

function finish(
  config: ResolvedConfig,
  surface: string,
  names: Names,
  removed: Names,
  { role = 'ordinary', correction }: { role?: Role; correction?: Correction } = {},
): Resolution {
  const { inventory } = config;
  const subtractions = [
    ...subtractionsOn(config, surface),
    ...subtracting(config, 'child', role === 'child' ? CHILD_BLOCKED_TOOLSETS : []),
  ];
  const byRules = unionOf(names.keys(), config.registry.gives) & ~unionOf(subtractions, ({ tools }) => tools);
  const selected = correction ? (byRules | correction.more) & ~correction.fewer : byRules;
  const denials = config.denialsOn(surface);
  const denied = unionOf(denials, ({ tools }) => tools);
  const hidden = selected & hiddenKanban(config, names, role);
  const chosen = selected & ~denied & ~hidden;

  const shell = inventory.setOf([SHELL_TOOL]);
  const hostPython = inventory.setOf([HOST_PYTHON_TOOL]);
  // Where the shell is not even selected, Hermes itself leaves the Python tool out.
  const deniesShell = denials.some(
    ({ tools, everywhere }) => overlaps(tools, shell) && (!everywhere || overlaps(selected, shell)),
  );
  const allowed = config.pluginActive ? selected & ~denied & ~(deniesShell ? hostPython : NONE) : selected;
  const needsShell = overlaps(allowed, shell) ? NONE : chosen & hostPython;
  return { surface, names, removed, subtractions, denials, selected, denied, hidden, chosen, allowed, needsShell };
}

function withoutRemoved(config: ResolvedConfig, listed: Names): { names: Map<string, Origin>; removed: Names } {
  const names = new Map<string, Origin>();
  const removed = new Map<string, Origin>();
  for (const [name, origin] of listed) (isRemoved(config, name) ? removed : names).set(name, origin);
  return { names, removed };
}

/** This matters only for a server that is named like a toolset, whose own tools are then lost. */
const withServerToolsets = ({ registry }: ResolvedConfig, names: Names): Names =>
  new Map(
    [...names].map(([name, origin]) => [registry.servers.get(name)?.enabled ? serverToolset(name) : name, origin]),
  );

export function resolveSurface(config: ResolvedConfig, surface: string): Resolution {
  const { catalog, formerPluginToolsets } = config;
  const key = listKeyOf(catalog, surface);
  const correction = config.correctionOn(surface);
  if (key === undefined)
    return finish(config, surface, fixed(acpNames(config), { rule: 'surface' }), new Map(), { correction });

  const { names, removed } = withoutRemoved(config, config.namesOn(key));
  if (surface === 'tui' || surface === 'desktop') {
    // A plugin that may be gone cannot be counted on to keep the list from being empty.
    const isEmpty = [...names].every(
      ([name, { rule }]) => rule === 'plugin-default' && formerPluginToolsets.includes(name),
    );
    if (isEmpty && !hasRule(catalog, 'guiHonoursDisabled')) names.set('all', { rule: 'empty-list' });
    for (const [name, surfaces] of Object.entries(SURFACE_TOOLSETS)) {
      if (surfaces.includes(surface) && name in catalog.toolsets && !names.has(name))
        names.set(name, { rule: 'surface' });
    }
  }
  const spellsOutServers = surface === 'acp' && !hasRule(catalog, 'sessionListIsResolved');
  return finish(config, surface, spellsOutServers ? withServerToolsets(config, names) : names, removed, { correction });
}

/** A run that brings its own list and reads it as its platform's: a webhook route, for one. */
export function resolveOwnList(config: ResolvedConfig, surface: string, list: readonly string[]): Resolution {
  const { names, removed } = withoutRemoved(config, namesForList(config, surface, list));
  return finish(config, surface, names, removed);
}

/** A run that gets exactly these names: `hermes chat --toolsets`, or a cron job. */
export function resolveNames(
  config: ResolvedConfig,
  surface: string,
  list: readonly string[],
  role?: Role,
): Resolution {
  const isResolved = surface === 'cli' && hasRule(config.catalog, 'sessionListIsResolved');
  const { names, removed } = isResolved
    ? withoutRemoved(config, namesForList(config, surface, list))
    : { names: fixed(list, { rule: 'listed' }), removed: new Map<string, Origin>() };
  if (role === 'worker' && !names.has(KANBAN)) names.set(KANBAN, { rule: 'surface' });
  return finish(config, surface, names, removed, { role });
}
