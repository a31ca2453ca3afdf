import { hasRule } from '../catalog/catalog';
import { LEAVING_THE_CORE } from '../catalog/names';
import { PATHS } from '../config/paths';
import { configVersion, namesAt } from '../config/settings';
import { memo } from '../resolve/memo';
import { defaultBundle } from '../resolve/platform-names';
import { serverTools, unlistable } from '../resolve/reach';
import { surfacesReading } from '../resolve/surface';
import { NONE, overlaps, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { surplusOn, wantedOn, type Goal } from './goal';
import { repairList, type ListNeeds } from './list-repair';
import { serverForms } from './server-names';
import { addNames } from './write';

function needsOf(goal: Goal, start: Scene, key: string): ListNeeds {
  const surfaces = surfacesReading(start, key);
  // What only TUI or Desktop had did not come from a name, and naming it would give it to the CLI.
  const fromList = goal.before.on(key).selected;
  const wantedBy = memo(
    (surface: string): ToolSet =>
      (wantedOn(goal, surface) & fromList) | goal.on(surface) | (goal.may(surface) & start.on(key).selected),
  );
  const lackingOn = (scene: Scene, surface: string): ToolSet => {
    const { selected, hidden, subtractions } = scene.on(surface);
    const lacking = (wantedBy(surface) & ~selected) | (goal.on(surface) & hidden);
    return lacking && lacking & ~unionOf(subtractions, ({ tools }) => tools) & ~unlistable(scene, surface);
  };
  return {
    key,
    wanted: unionOf(surfaces, wantedBy),
    surplus: (scene) => unionOf(surfaces, (surface) => surplusOn(goal, scene, surface)),
    lacking: (scene) => unionOf(surfaces, (surface) => lackingOn(scene, surface)),
  };
}

/** The tools that Hermes puts back whatever the list says, so that no search can be rid of them. */
const alwaysSelected = (scene: Scene, key: string): ToolSet =>
  unionOf(scene.on(key).names, ([name, { rule }]) => (rule === 'comes-back' ? scene.registry.gives(name) : NONE));

/** Most serious first: asked tools that are absent, tools that the plugin must deny, tools that are lost. */
function faultsOf(goal: Goal, scene: Scene, key: string): number[] {
  const surfaces = surfacesReading(scene, key);
  const count = (tools: (surface: string) => ToolSet): number =>
    surfaces.reduce((sum, surface) => sum + sizeOf(tools(surface)), 0);
  return [
    count((surface) => goal.on(surface) & ~scene.on(surface).chosen),
    count((surface) => surplusOn(goal, scene, surface)),
    count((surface) => wantedOn(goal, surface) & ~scene.on(surface).selected),
  ];
}

const isBetter = (a: readonly number[], b: readonly number[]): boolean =>
  (a.map((count, at) => count - (b[at] ?? 0)).find(Boolean) ?? 0) < 0;

/** The first `_config_version` whose lists an update no longer adds `connections` to. */
const CONNECTIONS_MIGRATED = 45;

function withGuards(scene: Scene, key: string): Scene {
  if (!hasRule(scene.world.catalog, 'guardsLists')) return scene;
  const guard = (next: Scene, parent: readonly string[], names: readonly string[]): Scene => {
    const off = names.filter((name) => !scene.namesOn(key).has(name));
    return addNames(next, [...parent, key], namesAt(next.data, [...parent, key]), off);
  };
  const willMigrate = (configVersion(scene.data) ?? CONNECTIONS_MIGRATED) < CONNECTIONS_MIGRATED;
  return guard(
    guard(scene, PATHS.knownBuiltin, willMigrate ? ['connections'] : []),
    PATHS.knownPlugin,
    LEAVING_THE_CORE,
  );
}

/**
 * The list that comes closest to the goal. Tries go from the smallest edit to the largest, each is
 * judged by resolving it, and the first of equals wins.
 */
export function bestList(goal: Goal, start: Scene, key: string, suggestion?: readonly string[]): Scene {
  const needs = needsOf(goal, start, key);
  const wrong = (needs.surplus(start) & ~alwaysSelected(start, key)) | needs.lacking(start);
  // A custom toolset is listed even where its tools are on, or the platform would not follow its edits.
  const mustList = suggestion?.some((name) => start.registry.custom.has(name)) === true;
  if (wrong === NONE && !mustList) return start;

  const first = suggestion ?? start.listOf(key) ?? [defaultBundle(start, key)];
  const hasServers = overlaps(serverTools(start), start.registry.registered);
  const firsts = [first, ...(hasServers ? serverForms(start, first, needs.wanted) : [])];
  let best = { scene: start, faults: mustList ? [Infinity] : faultsOf(goal, start, key) };
  for (const spellOut of [false, true]) {
    for (const list of firsts) {
      const scene = repairList(start, needs, list, spellOut);
      const faults = faultsOf(goal, scene, key);
      if (isBetter(faults, best.faults)) best = { scene, faults };
      if (!faults.some(Boolean)) return withGuards(scene, key);
    }
  }
  return best.scene === start ? start : withGuards(best.scene, key);
}
