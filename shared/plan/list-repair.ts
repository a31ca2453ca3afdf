import { BUNDLE_PREFIX, CONTEXT_ENGINE, KANBAN } from '../catalog/names';
import { getIn } from '../config/data';
import { PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Row } from '../resolve/inventory';
import { isPlain, isRemoved } from '../resolve/platform-names';
import { rowTools } from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { addNames, write, writeNames } from './write';

/** What is wrong with one platform key's list, over all the surfaces that read it. */
export interface ListNeeds {
  readonly key: string;
  readonly wanted: ToolSet;
  surplus(scene: Scene): ToolSet;
  /** Wanted tools that are not there and that a list can give. */
  lacking(scene: Scene): ToolSet;
}

/** Plain names that have no tools of their own. */
export const FILLERS = [CONTEXT_ENGINE, 'stt'];
/** Each round mends one kind of fault; a list settles in five or six. */
const MOST_ROUNDS = 12;

/** What a list gets from its custom toolsets. Naming any of it again would outlast their later edits. */
export const bundledIn = ({ registry }: Scene, list: readonly string[]): ToolSet =>
  unionOf(list, (name) => (registry.custom.has(name) ? registry.gives(name) : NONE));

/** The row's own name, unless a smaller toolset gives the lacking tools without unwanted ones. */
function nameForRow(scene: Scene, row: Row, lacking: ToolSet, wanted: ToolSet): string | undefined {
  const { gives } = scene.registry;
  const fits = (name: string): boolean =>
    covers(gives(name), lacking & row.set) && covers(wanted, gives(name)) && !isRemoved(scene, name);
  if (fits(row.name)) return row.name;
  const smaller = Object.entries(scene.world.catalog.toolsets).find(
    ([name, toolset]) =>
      toolset.static && covers(row.set, gives(name)) && !name.startsWith(BUNDLE_PREFIX) && fits(name),
  );
  return smaller?.[0] ?? (isRemoved(scene, row.name) ? undefined : row.name);
}

function namesForLacking(scene: Scene, { wanted }: ListNeeds, lacking: ToolSet): string[] {
  const { configurable } = scene.world.catalog;
  const order = (name: string): number =>
    configurable.includes(name) ? configurable.indexOf(name) : configurable.length;
  return scene.world.inventory
    .rowsIn(lacking)
    .flatMap((row) => (row.kind === 'mcp' ? [] : (nameForRow(scene, row, lacking, wanted) ?? [])))
    .toSorted((a, b) => order(a) - order(b));
}

/** A plain name that changes nothing: a toolset that is on anyway, else one without tools. */
function fillerFor(scene: Scene, { key, wanted }: ListNeeds): string | undefined {
  const { gives } = scene.registry;
  const lasting = wanted & ~bundledIn(scene, scene.listOf(key) ?? []);
  const isOnAnyway = (name: string): boolean =>
    scene.namesOn(key).get(name)?.rule === 'implied' && name !== KANBAN && covers(lasting, gives(name));
  return [...scene.world.catalog.configurable.filter(isOnAnyway), ...FILLERS].find(
    (name) => isPlain(scene, name) && !isRemoved(scene, name),
  );
}

function needsFiller(scene: Scene, needs: ListNeeds, list: readonly string[], keepsPlain: boolean): boolean {
  const names = [...scene.namesOn(needs.key)].filter(([name]) => !isRemoved(scene, name));
  // With no name left, TUI and Desktop get every tool; so `cli` must not hang on a credential or a plugin.
  const isFirm = ([, { rule }]: (typeof names)[number]): boolean => rule !== 'credential' && rule !== 'plugin-default';
  if (needs.key === 'cli' && !names.some(isFirm)) return true;
  if (list.some((name) => isPlain(scene, name))) return false;
  const byCredential = names.filter(([, { rule }]) => rule === 'credential');
  return (
    keepsPlain ||
    list.length === 0 ||
    byCredential.some(([name]) => overlaps(scene.registry.gives(name), needs.surplus(scene)))
  );
}

/** Tells Hermes that the user has seen the toolsets that would otherwise switch themselves on. */
function declineSelfStarters(scene: Scene, key: string, surplus: ToolSet): Scene {
  const decline = (next: Scene, rule: string, parent: readonly string[]): Scene => {
    const names = [...scene.namesOn(key)]
      .filter(([name, origin]) => origin.rule === rule && overlaps(scene.registry.gives(name), surplus))
      .map(([name]) => name);
    return addNames(next, [...parent, key], namesAt(next.data, [...parent, key]), names);
  };
  return decline(decline(scene, 'recently-shipped', PATHS.knownBuiltin), 'plugin-default', PATHS.knownPlugin);
}

/**
 * Works from a first list towards the wanted tools: drops the names that give too much, adds the
 * rows that are lacking, then keeps Hermes from adding anything. Bundles go only if `spellOut` is set.
 */
export function repairList(start: Scene, needs: ListNeeds, first: readonly string[], spellOut: boolean): Scene {
  const { key } = needs;
  const { inventory } = start.world;
  const { registry } = start;
  const path = [...PATHS.lists, key];
  const old = start.listOf(key) ?? [];
  const keepsPlain = old.some((name) => isPlain(start, name));
  const added = new Set<string>();
  const isServerName = (name: string): boolean =>
    inventory.rows.get(name)?.kind === 'mcp' || (registry.servers.has(name) && !registry.isStatic(name));
  // A custom toolset needs the plugin anyway, so it stays and what is unwanted of it is denied.
  const isFollowed = (name: string): boolean =>
    overlaps(bundledIn(start, [name]), needs.wanted & ~rowTools(start, KANBAN));
  const mayDrop = (name: string): boolean =>
    !added.has(name) && !isServerName(name) && !isFollowed(name) && (spellOut || inventory.rows.has(name));
  // Beside a plain name, a plugin platform's bundle gives nothing.
  const isDeadBundle = (name: string): boolean => !registry.isKnown(name) && registry.members(name) !== NONE;

  const cameByItself = (name: string): boolean => start.namesOn(key).get(name)?.rule === 'recently-shipped';

  function mend(scene: Scene, list: readonly string[]): readonly string[] | undefined {
    const surplus = needs.surplus(scene);
    const kept = list.filter(
      (name) => !mayDrop(name) || !overlaps(registry.members(name) | registry.gives(name), surplus),
    );
    if (kept.length < list.length) return kept;
    const rows = namesForLacking(scene, needs, needs.lacking(scene)).filter((name) => !list.includes(name));
    const filler = needsFiller(scene, needs, list, keepsPlain) ? fillerFor(scene, needs) : undefined;
    const fillers = filler === undefined || list.includes(filler) ? [] : [filler];
    // What Hermes added by itself needs no entry once the list has a plain name again.
    const more = [rows.filter((name) => !cameByItself(name)), fillers, rows].find(({ length }) => length > 0) ?? [];
    for (const name of more) added.add(name);
    if (more.length > 0) return [...list, ...more];
    return list.some((name) => isPlain(scene, name)) && list.some(isDeadBundle)
      ? list.filter((name) => !isDeadBundle(name))
      : undefined;
  }

  let list = first;
  let scene = writeNames(start, path, list);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const mended = mend(scene, list);
    const next = mended ? writeNames(scene, path, mended) : declineSelfStarters(scene, key, needs.surplus(scene));
    if (!mended && next === scene) break;
    [scene, list] = [next, mended ?? list];
  }
  // Names that were there stay in their places, with their comments.
  const final = [...old.filter((name) => list.includes(name)), ...list.filter((name) => !old.includes(name))];
  return writeNames(write(scene, path, getIn(start.state.data, path)), path, final);
}
