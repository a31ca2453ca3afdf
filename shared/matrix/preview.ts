import { NAMEABLE_COMMANDS } from '../catalog/chat-commands';
import { nameLabels, toolsetDescription } from '../catalog/labels';
import { BUNDLE_PREFIX, KANBAN } from '../catalog/names';
import { memoByIdentity } from '../memo';
import { PATHS } from '../config/paths';
import { ownersOf } from '../config/settings';
import type { ColumnCells, Preview, ColumnPreview } from '../contract/views';
import { evidenceOn } from '../evidence/level';
import { changesAnything, keptDraft, onceUpdated } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { Plan } from '../plan/plan';
import { isManaged } from '../plan/write';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { defaultBundle } from '../resolve/platform-names';
import { rowTools, writtenList } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { excessOf } from '../resolve/resolve-column';
import { overlaps, sizeOf } from '../resolve/tool-set';
import { badgesOf } from '../views/badges';
import { blockSets, cellsOf, columnSets, requestOf, type ColumnSets } from '../views/cells';
import { approvalCells, columnConditions } from '../views/conditions';
import { effectsOf } from '../views/effects';
import { layoutOf } from '../views/layout';
import { newStamp } from './stamp';

/**
 * Most columns are alike and a click changes few, so a string of cells is built once for each distinct `ColumnSets`.
 */
const cellCaches = memoByIdentity((_registry: ResolvedConfig['registry']): { inputs: bigint[]; cells: string }[] => []);
const MOST_CACHED = 128;

function cachedCells(config: ResolvedConfig, sets: ColumnSets): string {
  const cache = cellCaches(config.registry);
  const inputs = Object.values(sets);
  const known = cache.find((entry) => entry.inputs.every((set, at) => set === inputs[at]));
  if (known) return known.cells;
  const cells = cellsOf(config, sets);
  if (cache.unshift({ inputs, cells }) > MOST_CACHED) cache.pop();
  return cells;
}

function columnOf({ before, after }: Plan, setsOf: (config: ResolvedConfig) => ColumnSets): ColumnCells {
  const [saved = '', cells = ''] = [before, after].map((config) => cachedCells(config, setsOf(config)));
  const changed: number[] = [];
  if (saved !== cells) for (let at = 0; at < cells.length; at++) if (saved[at] !== cells[at]) changed.push(at);
  return { cells, changed };
}

/** The cells that start or stop asking for approval. */
function changedApproval({ before, after }: Plan, key: string): number[] {
  const [was, is] = [approvalCells(before, before.on(key)), approvalCells(after, after.on(key))];
  const onlyIn = (some: readonly number[], others: readonly number[]) =>
    some.filter((index) => !others.includes(index));
  return (['all', 'some'] as const).flatMap((extent) => [
    ...onlyIn(was[extent], is[extent]),
    ...onlyIn(is[extent], was[extent]),
  ]);
}

function isCustomised(config: ResolvedConfig, key: string): boolean {
  const listKey = writtenList(config, key);
  const list = listKey === undefined ? undefined : config.listOf(listKey);
  const isDefault = listKey === undefined || list === undefined || String(list) === defaultBundle(config, listKey);
  return !isDefault || config.denialsUnder(key).length > 0 || config.parts.includes(key);
}

/**
 * Previews by resolution. Two configs share a resolution only if they differ in other platforms' settings alone, so the
 * column's preview is the same too.
 */
const columns = new WeakMap<Resolution, ColumnPreview>();

function previewOfColumn(snapshot: HomeSnapshot, plan: Plan, key: string): ColumnPreview {
  const { after } = plan;
  const resolution = after.on(key);
  const known = columns.get(resolution);
  if (known) return known;
  const listKey = writtenList(after, key);
  const { cells, changed } = columnOf(plan, (config) => columnSets(snapshot, config, config.on(key)));
  const column = {
    cells,
    changed: [...new Set([...changed, ...changedApproval(plan, key)])],
    ...requestOf(snapshot, resolution),
    evidence: evidenceOn(snapshot, resolution.column),
    customised: isCustomised(after, key),
    locked: resolution.locks.length > 0,
    keepsKanban:
      resolution.locks.length > 0 && overlaps(resolution.selected & ~resolution.denied, rowTools(after, KANBAN)),
    managed: listKey !== undefined && isManaged(after, [...PATHS.lists, listKey]),
    owners: ownersOf(after.data, resolution.column.platform),
    conditions: columnConditions(onceUpdated(snapshot, plan), after, resolution),
    excess: sizeOf(excessOf(after, resolution)),
  };
  columns.set(resolution, column);
  return column;
}

function presetsOf({ catalog, data }: ResolvedConfig): Preview['presets'] {
  const composites = Object.entries(catalog.toolsets)
    .filter(([name, { includes, posture }]) => (posture || includes.length > 0) && !name.startsWith(BUNDLE_PREFIX))
    .map(([name]) => ({ name, description: toolsetDescription(name) ?? say('row.other') }));
  const custom = [...bundlesIn(data)]
    .filter(([name]) => !composites.some((composite) => composite.name === name))
    .map(([name, members]) => ({ name, description: say('row.custom', { members: nameLabels(members) }) }));
  return [...composites, ...custom];
}

const stampOf = memoByIdentity<ColumnPreview, number>(newStamp);

export function previewOf(
  snapshot: HomeSnapshot,
  plan: Plan,
  added: readonly string[] = [],
  since: Preview['stamps'] = {},
): Preview {
  const { before, after } = plan;
  const keys = [
    ...after.columns.map(({ key }) => key),
    ...before.parts,
    ...after.parts,
    ...added.filter(after.isColumn),
  ];
  const previews = keys.map((key) => [key, previewOfColumn(snapshot, plan, key)] as const);
  return {
    layout: layoutOf(after.inventory).id,
    columns: Object.fromEntries(previews.filter(([key, column]) => stampOf(column) !== since[key])),
    stamps: Object.fromEntries(previews.map(([key, column]) => [key, stampOf(column)])),
    blocks: columnOf(plan, blockSets),
    badges: badgesOf(snapshot, after),
    presets: presetsOf(after),
    chatCommands: NAMEABLE_COMMANDS,
    effects: effectsOf(snapshot, before, after),
    draft: keptDraft(snapshot, plan),
    refusals: plan.refusals,
    changesAnything: changesAnything(snapshot, plan),
  };
}
