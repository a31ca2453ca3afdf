import { closestName } from '../catalog/closest';
import { NO_MCP } from '../catalog/names';
import { mappingAt, setIn, type Path } from '../config/data';
import { MAX_BUNDLE_DEPTH } from '../config/limits';
import { PATHS, startsWith } from '../config/paths';
import { namesAt } from '../config/settings';
import type { IntentOf } from '../contract/intents';
import { say, type Message } from '../messages';
import { bundlesIn, cycleThrough, tooDeepBundle, type Bundles } from '../resolve/bundles';
import { memoByIdentity } from '../resolve/memo';
import { createRegistry, isCatalogName, type Registry } from '../resolve/registry';
import { NONE } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { goalOf, type Planned } from './goal';
import { withPlugin } from './plugin';
import { lockedAmong, refuse, refuseUnknown, type Refused } from './refusal';
import { settle } from './settle';
import { write, writeNames } from './write';

/** It must survive `--toolsets a,b` and a shell. */
const WELL_FORMED = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;

/** What each name stands for once the plugin has registered the custom toolsets. */
export const registryWithBundles = memoByIdentity(({ world, registry, data, pluginActive }: Scene): Registry =>
  pluginActive
    ? registry
    : createRegistry(world.catalog, world.inventory, [...registry.servers.values()], bundlesIn(data)),
);

const pathOf = (name: string): Path => [...PATHS.customToolsets, name];
const hasEntry = (scene: Scene, name: string): boolean => mappingAt(scene.data, PATHS.customToolsets).has(name);
const listsUnder = (scene: Scene, path: Path): Path[] =>
  [...mappingAt(scene.data, path).keys()].map((key) => [...path, key]);
const namesIn = (scene: Scene, path: Path): readonly string[] =>
  path === PATHS.disabled ? scene.disabled : namesAt(scene.data, path);

/** Whether the name means something else wherever it is used, so that an entry of that name is ignored. */
const isShadowed = ({ world, registry }: Scene, name: string): boolean =>
  isCatalogName(world.catalog, name) ||
  name === NO_MCP ||
  registry.servers.has(name) ||
  (world.inventory.rows.get(name)?.kind ?? 'unrecognised') !== 'unrecognised';

/** The settings that name a custom toolset. */
function usesOf(scene: Scene, name: string): Path[] {
  if (isShadowed(scene, name)) return [];
  const lists = [PATHS.customToolsets, PATHS.lists].flatMap((path) => listsUnder(scene, path));
  return [...lists, PATHS.disabled, PATHS.topLevelToolsets].filter((path) => namesIn(scene, path).includes(name));
}

const replaceUses = (start: Scene, name: string, by: (path: Path) => readonly string[]): Scene =>
  usesOf(start, name).reduce(
    (scene, path) =>
      writeNames(scene, path, [
        ...new Set(namesIn(scene, path).flatMap((other) => (other === name ? by(path) : other))),
      ]),
    start,
  );

function nameFault(scene: Scene, { name, replaces }: IntentOf<'save-custom'>): Refused | undefined {
  if (replaces !== undefined && !hasEntry(scene, replaces)) return refuseUnknown(replaces);
  const isNew = name !== replaces;
  if (isNew && !WELL_FORMED.test(name)) return refuse('custom-name', say('refusal.custom-name'));
  const isKept = /^(?:mcp-|hermes-|hermes$)/u.test(name) || scene.world.inventory.tools.has(name);
  return isShadowed(scene, name) || (isNew && (isKept || hasEntry(scene, name)))
    ? refuse('custom-clash', say('refusal.custom-clash', { name }))
    : undefined;
}

function unknownMember({ world }: Scene, member: string, bundles: Bundles): Message {
  const row = world.inventory.tools.get(member)?.row;
  if (row) return say('refusal.custom-tool', { member, row });
  const known = [...Object.keys(world.catalog.toolsets), ...world.inventory.rows.keys(), ...bundles.keys()];
  const meant = closestName(
    member,
    known.filter((name) => name !== member),
  );
  return meant ? say('custom.meant', { name: member, meant }) : say('refusal.unknown-name', { name: member });
}

/** Judges a bundle as it has been written. */
function memberFault(scene: Scene, name: string): Refused | undefined {
  const bundles = new Map([...bundlesIn(scene.data)].filter(([other]) => !isShadowed(scene, other)));
  const members = bundles.get(name) ?? [];
  if (members.length === 0) return refuse('custom-empty', say('refusal.custom-empty'));
  const { registry, world } = scene;
  const exists = (member: string): boolean => {
    const kind = world.inventory.rows.get(member)?.kind;
    return kind ? kind !== 'unrecognised' : registry.isKnown(member) || registry.members(member) !== NONE;
  };
  const member = members.find((other) => !bundles.has(other) && !registry.servers.has(other) && !exists(other));
  if (member !== undefined) return refuse('custom-member', unknownMember(scene, member, bundles));
  const cycle = cycleThrough(bundles, name);
  if (cycle) return refuse('custom-cycle', say('refusal.custom-cycle', { cycle: cycle.join(' → ') }));
  const deep = tooDeepBundle(bundles);
  return deep === undefined
    ? undefined
    : refuse('custom-depth', say('limit.bundle-depth', { name: deep, most: MAX_BUNDLE_DEPTH }));
}

/** The entry keeps its place among the others. */
function renamed(scene: Scene, from: string, to: string): Scene {
  const entries = [...mappingAt(scene.state.data, PATHS.customToolsets)];
  const data = setIn(
    scene.state.data,
    PATHS.customToolsets,
    new Map(entries.map(([name, members]) => [name === from ? to : name, members])),
  );
  return replaceUses(scene.world.sceneOf({ ...scene.state, data }), from, () => [to]);
}

/** A bundle and those that hold it, however deep. */
function holdersOf(scene: Scene, name: string): string[] {
  const holders = new Set([name]);
  for (const held of holders) {
    for (const [other, members] of scene.registry.custom) if (members.includes(held)) holders.add(other);
  }
  return [...holders];
}

/** The platforms that list the bundle follow it. No other gains a tool when the plugin wakes the other bundles. */
export function planSaveCustom(scene: Scene, intent: IntentOf<'save-custom'>): Planned {
  const { name, replaces = name } = intent;
  const uses = replaces === name ? [] : usesOf(scene, replaces);
  const obstacle = nameFault(scene, intent) ?? lockedAmong(scene, [pathOf(replaces), ...uses]);
  if (obstacle) return obstacle;
  const edited = writeNames(scene, pathOf(replaces), [...new Set(intent.members)]);
  const saved = replaces === name ? edited : renamed(edited, replaces, name);
  const active = memberFault(saved, name) ?? withPlugin(saved);
  if ('kind' in active) return active;

  const holders = holdersOf(active, name);
  const released = holders.some((holder) => active.disabled.includes(holder)) ? scene.registry.takes(replaces) : NONE;
  const follows = (surface: string): boolean => holders.some((holder) => active.on(surface).names.has(holder));
  const may = (surface: string) => released | (follows(surface) ? active.registry.gives(name) : NONE);
  return settle(goalOf(scene, { may }), active, { keepLists: true });
}

/** Each use is replaced by what the bundle gave there, so that no platform's tools change. */
export function planDeleteCustom(scene: Scene, { name }: IntentOf<'delete-custom'>): Planned {
  if (!hasEntry(scene, name)) return refuseUnknown(name);
  const locked = lockedAmong(scene, [pathOf(name), ...usesOf(scene, name)]);
  if (locked) return locked;
  const members = (bundlesIn(scene.data).get(name) ?? []).filter((member) => member !== name);
  const inForce = (path: Path): boolean =>
    startsWith(path, PATHS.customToolsets) || (scene.pluginActive && path !== PATHS.topLevelToolsets);
  const after = replaceUses(write(scene, pathOf(name), undefined), name, (path) => (inForce(path) ? members : []));
  return settle(goalOf(scene), after);
}
