import { hasRule } from '../catalog/catalog';
import { CONNECTIONS, isBehind } from '../catalog/migrations';
import { LEAVING_THE_CORE } from '../catalog/names';
import { memo } from '../memo';
import { configVersion } from '../config/settings';
import type { ResolvedConfig } from '../resolve/installation';
import { defaultBundle } from '../resolve/platform-names';
import { serverTools, unlistable } from '../resolve/reach';
import { NONE, overlaps, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import { listedSurplusOn, wantedOn, type Goal } from './goal';
import { markKnown, repairList, type ListNeeds } from './list-repair';
import { serverForms } from './server-names';
import { outsideWorkspaces } from './unfocused';

function needsOf(goal: Goal, start: ResolvedConfig, key: string): ListNeeds {
  const columns = start.readersOf(key);
  // Tools that only TUI or Desktop had did not come from the shared list, and listing them would give them to the CLI.
  const fromList = goal.before.on(key).selected;
  const wantedBy = memo(
    (column: string): ToolSet =>
      (wantedOn(goal, column) & fromList) | goal.on(column) | (goal.may(column) & start.on(key).selected),
  );
  const lackingOn = (config: ResolvedConfig, column: string): ToolSet => {
    const { selected, hidden, subtractions } = config.on(column);
    const lacking = (wantedBy(column) & ~selected) | (goal.on(column) & hidden);
    return lacking && lacking & ~unionOf(subtractions, ({ tools }) => tools) & ~unlistable(config, column);
  };
  return {
    key,
    wanted: unionOf(columns, wantedBy),
    surplus: (config) => unionOf(columns, (column) => listedSurplusOn(goal, config, column)),
    lacking: (config) => unionOf(columns, (column) => lackingOn(config, column)),
  };
}

/** The tools that Hermes adds whatever the list says. It is no use searching for a list without them. */
const alwaysSelected = (config: ResolvedConfig, key: string): ToolSet =>
  unionOf(config.on(key).names, ([name, { rule }]) => (rule === 'comes-back' ? config.registry.gives(name) : NONE));

/**
 * Counts what is wrong with a list, the most serious first: asked tools that are absent, unwanted tools that the plugin
 * would have to withhold, and tools that are lost unasked.
 */
function faultsOf(goal: Goal, config: ResolvedConfig, key: string): number[] {
  const columns = config.readersOf(key);
  const count = (tools: (column: string) => ToolSet): number =>
    columns.reduce((sum, column) => sum + sizeOf(tools(column)), 0);
  return [
    count((column) => goal.on(column) & ~config.on(column).chosen),
    count((column) => listedSurplusOn(goal, config, column)),
    count((column) => wantedOn(goal, column) & ~config.on(column).selected),
  ];
}

const isBetter = (a: readonly number[], b: readonly number[]): boolean =>
  (a.map((count, at) => count - (b[at] ?? 0)).find(Boolean) ?? 0) < 0;

function withGuards(config: ResolvedConfig, key: string): ResolvedConfig {
  if (!hasRule(config.catalog, 'guardsLists')) return config;
  const isOff = (name: string): boolean => !config.namesOn(key).has(name);
  const willMigrate = isBehind(configVersion(config.data), 'connections');
  return markKnown(config, key, willMigrate ? [CONNECTIONS].filter(isOff) : [], LEAVING_THE_CORE.filter(isOff));
}

/**
 * Finds the list that comes closest to the goal. It tries lists from the smallest edit to the largest, judges each by
 * resolving it, and keeps the first of those that are equally good.
 */
function search(goal: Goal, start: ResolvedConfig, key: string, suggestion?: readonly string[]): ResolvedConfig {
  const needs = needsOf(goal, start, key);
  const wrong = (needs.surplus(start) & ~alwaysSelected(start, key)) | needs.lacking(start);
  // A custom toolset is listed even if its tools are on already, so that the platform follows later edits of it.
  const mustList = suggestion?.some((name) => start.registry.custom.has(name)) === true;
  if (wrong === NONE && !mustList) return start;

  const first = suggestion ?? start.listOf(key) ?? [defaultBundle(start, key)];
  const hasServers = overlaps(serverTools(start), start.registry.registered);
  const firsts = [first, ...(hasServers ? serverForms(start, first, needs.wanted) : [])];
  let best = { config: start, faults: mustList ? [Infinity] : faultsOf(goal, start, key) };
  for (const spellOut of [false, true]) {
    for (const list of firsts) {
      const config = repairList(start, needs, list, spellOut);
      const faults = faultsOf(goal, config, key);
      if (isBetter(faults, best.faults)) best = { config, faults };
      if (!faults.some(Boolean)) return withGuards(config, key);
    }
  }
  return best.config === start ? start : withGuards(best.config, key);
}

export const bestList: typeof search = (goal, start, key, suggestion) =>
  outsideWorkspaces(goal, start, (aim, config) => search(aim, config, key, suggestion));
