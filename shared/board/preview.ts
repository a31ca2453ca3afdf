import { nameLabels, toolsetDescription } from '../catalog/labels';
import { BUNDLE_PREFIX } from '../catalog/names';
import { PATHS } from '../config/paths';
import type { ColumnView, Preview, SurfaceColumn } from '../contract/views';
import { say } from '../messages';
import type { Plan } from '../plan/plan';
import { isLocked } from '../plan/write';
import { bundlesIn } from '../resolve/bundles';
import { memoByIdentity } from '../resolve/memo';
import { defaultBundle } from '../resolve/platform-names';
import { listKeyOf, type Resolution } from '../resolve/surface';
import { sizeOf } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { badgesOf } from './badges';
import { blockSets, cellsOf, columnSets, countOf, type ColumnSets } from './cells';
import { effectsOf } from './effects';
import { layoutOf } from './layout';
import { excessOf, ownListsByKey, resolveRun } from './own-lists';
import { changesAnything, keptDraft } from './planning';
import { offeredBy, type Situation } from './situation';
import { requestTokens } from './tokens';

/** Most columns are alike, and a click changes few: cells are built once for each distinct set of inputs. */
const cellCaches = memoByIdentity((_registry: Scene['registry']): { inputs: bigint[]; cells: string }[] => []);
const MOST_CACHED = 128;

function cachedCells(scene: Scene, sets: ColumnSets): string {
  const cache = cellCaches(scene.registry);
  const inputs = Object.values(sets);
  const known = cache.find((entry) => entry.inputs.every((set, at) => set === inputs[at]));
  if (known) return known.cells;
  const cells = cellsOf(scene, sets);
  if (cache.unshift({ inputs, cells }) > MOST_CACHED) cache.pop();
  return cells;
}

function columnOf({ before, after }: Plan, setsOf: (scene: Scene) => ColumnSets): ColumnView {
  const [saved = '', cells = ''] = [before, after].map((scene) => cachedCells(scene, setsOf(scene)));
  const changed: number[] = [];
  if (saved !== cells) for (let at = 0; at < cells.length; at++) if (saved[at] !== cells[at]) changed.push(at);
  return { cells, changed };
}

function isCustomised(scene: Scene, surface: string): boolean {
  const key = listKeyOf(scene.world.catalog, surface);
  const list = key === undefined ? undefined : scene.listOf(key);
  const isDefault = key === undefined || list === undefined || String(list) === defaultBundle(scene, key);
  return !isDefault || scene.denialsOn(surface).some(({ everywhere }) => !everywhere);
}

/** Scenes share a resolution only where they differ in other platforms' settings, which leaves its column alone too. */
const columns = new WeakMap<Resolution, SurfaceColumn>();

function surfaceColumn(situation: Situation, plan: Plan, resolve: (scene: Scene) => Resolution): SurfaceColumn {
  const { after } = plan;
  const resolution = resolve(after);
  const known = columns.get(resolution);
  if (known) return known;
  const offered = offeredBy(situation, resolution);
  const key = listKeyOf(after.world.catalog, resolution.surface);
  const column = {
    ...columnOf(plan, (scene) => columnSets(situation, scene, resolve(scene))),
    tools: countOf(after, offered & ~situation.deferred),
    tokens: requestTokens(situation, resolution),
    deferred: countOf(after, offered & situation.deferred),
    customised: isCustomised(after, resolution.surface),
    locked: key !== undefined && isLocked(after, [...PATHS.lists, key]),
    excess: sizeOf(excessOf(after, resolution)),
  };
  columns.set(resolution, column);
  return column;
}

function columnsOf(situation: Situation, plan: Plan): Preview['columns'] {
  const column = (key: string, resolve: (scene: Scene) => Resolution) =>
    [key, surfaceColumn(situation, plan, resolve)] as const;
  const runs = ownListsByKey(situation.reading, situation.saved.data);
  return Object.fromEntries([
    ...plan.after.world.surfaces.map((surface) => column(surface, (scene) => scene.on(surface))),
    ...[...runs].map(([key, list]) => column(key, (scene) => resolveRun(scene, list))),
  ]);
}

function presetsOf({ world, data }: Scene): Preview['presets'] {
  const composites = Object.entries(world.catalog.toolsets)
    .filter(([name, { includes, posture }]) => (posture || includes.length > 0) && !name.startsWith(BUNDLE_PREFIX))
    .map(([name]) => ({ name, description: toolsetDescription(name) ?? say('row.other') }));
  const custom = [...bundlesIn(data)]
    .filter(([name]) => !composites.some((composite) => composite.name === name))
    .map(([name, members]) => ({ name, description: say('row.custom', { members: nameLabels(members) }) }));
  return [...composites, ...custom];
}

export function previewOf(situation: Situation, plan: Plan): Preview {
  const { before, after } = plan;
  return {
    layout: layoutOf(after.world.inventory).id,
    columns: columnsOf(situation, plan),
    blocks: columnOf(plan, blockSets),
    badges: badgesOf(situation, after),
    presets: presetsOf(after),
    effects: effectsOf(situation, before, after),
    draft: keptDraft(situation, plan),
    refusals: plan.refusals,
    changesAnything: changesAnything(situation, plan),
  };
}
