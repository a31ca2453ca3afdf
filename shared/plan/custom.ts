import { entryOf } from '../catalog/catalog';
import { NO_MCP } from '../catalog/names';
import { mappingAt, type Path } from '../config/data';
import { MAX_BUNDLE_DEPTH } from '../config/limits';
import { PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import { bundlesIn, cycleThrough, tooDeepBundle } from '../resolve/bundles';
import { isCatalogName } from '../resolve/registry';
import type { Scene } from '../resolve/world';
import { goalOf, refuse, type Planned, type Refused } from './goal';
import { withPlugin } from './plugin';
import { settle } from './settle';
import { isLocked, write, writeNames } from './write';

/** It must survive `--toolsets a,b` and a shell. */
const WELL_FORMED = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;

const pathOf = (name: string): Path => [...PATHS.customToolsets, name];
const listsUnder = (scene: Scene, path: Path): Path[] =>
  [...mappingAt(scene.data, path).keys()].map((key) => [...path, key]);

function replaceName(start: Scene, paths: readonly Path[], name: string, by: readonly string[]): Scene {
  return paths.reduce((scene, path) => {
    const names = path === PATHS.disabled ? scene.disabled : namesAt(scene.data, path);
    if (!names.includes(name)) return scene;
    return writeNames(scene, path, [...new Set(names.flatMap((other) => (other === name ? by : other)))]);
  }, start);
}

const usesOutsideLists = (scene: Scene): Path[] => [
  ...listsUnder(scene, PATHS.customToolsets),
  PATHS.disabled,
  PATHS.topLevelToolsets,
];

function clashes(scene: Scene, name: string): boolean {
  const { catalog, inventory } = scene.world;
  return (
    isCatalogName(catalog, name) ||
    name === NO_MCP ||
    /^(?:mcp|hermes)-/u.test(name) ||
    scene.registry.servers.has(name) ||
    mappingAt(scene.data, PATHS.customToolsets).has(name) ||
    (inventory.rows.get(name)?.kind ?? 'unrecognised') !== 'unrecognised'
  );
}

function faultOf(scene: Scene, { name, members, replaces }: IntentOf<'save-custom'>): Refused | undefined {
  const old = bundlesIn(scene.data);
  if (replaces !== undefined && !old.has(replaces))
    return refuse('unknown-name', say('refusal.unknown-name', { name: replaces }));
  if (name !== replaces && !WELL_FORMED.test(name)) return refuse('custom-name', say('refusal.custom-name'));
  if (name !== replaces && clashes(scene, name)) return refuse('custom-clash', say('refusal.custom-clash', { name }));
  if (members.length === 0) return refuse('custom-empty', say('refusal.custom-empty'));

  const renamed = (names: readonly string[]): string[] => names.map((other) => (other === replaces ? name : other));
  const bundles = new Map(
    [...old].filter(([other]) => other !== replaces).map(([other, names]) => [other, renamed(names)]),
  );
  bundles.set(name, renamed(members));
  const { catalog, inventory } = scene.world;
  const exists = (member: string): boolean =>
    bundles.has(member) ||
    scene.registry.servers.has(member) ||
    (inventory.rows.has(member) ? inventory.rows.get(member)?.kind !== 'unrecognised' : scene.registry.isKnown(member));
  const member = renamed(members).find((other) => !exists(other));
  if (member !== undefined) {
    const row = entryOf(catalog.tools, member) && inventory.tools.get(member)?.row;
    return refuse(
      'custom-member',
      row ? say('refusal.custom-tool', { member, row }) : say('refusal.unknown-name', { name: member }),
    );
  }
  const cycle = cycleThrough(bundles, name);
  if (cycle) return refuse('custom-cycle', say('refusal.custom-cycle', { cycle: cycle.join(' → ') }));
  const deep = tooDeepBundle(bundles);
  return deep === undefined
    ? undefined
    : refuse('custom-depth', say('limit.bundle-depth', { name: deep, most: MAX_BUNDLE_DEPTH }));
}

const lockedEntry = (scene: Scene, name: string): Refused | undefined =>
  isLocked(scene, pathOf(name))
    ? refuse('locked', say('refusal.locked-setting', { setting: pathOf(name).join('.') }))
    : undefined;

/** The platforms that list the bundle follow it. */
export function planSaveCustom(scene: Scene, intent: IntentOf<'save-custom'>): Planned {
  const { name, replaces = name } = intent;
  const fault = faultOf(scene, intent) ?? lockedEntry(scene, replaces);
  if (fault) return fault;
  let saved = writeNames(scene, pathOf(name), [...new Set(intent.members)]);
  if (replaces !== name) {
    const uses = [...usesOutsideLists(saved), ...listsUnder(saved, PATHS.lists)];
    saved = write(replaceName(saved, uses, replaces, [name]), pathOf(replaces), undefined);
  }
  const active = withPlugin(saved);
  if ('kind' in active) return active;
  const tools = active.registry.gives(name) | scene.registry.gives(replaces);
  return settle(goalOf(scene, { may: () => tools }), active, { keepLists: true });
}

/** Each use is replaced by what the bundle held, so that no platform's tools change. */
export function planDeleteCustom(scene: Scene, { name }: IntentOf<'delete-custom'>): Planned {
  if (!mappingAt(scene.data, PATHS.customToolsets).has(name)) {
    return refuse('unknown-name', say('refusal.unknown-name', { name }));
  }
  const members = (bundlesIn(scene.data).get(name) ?? []).filter((member) => member !== name);
  const inForce = scene.registry.custom.has(name) ? members : [];
  let after = replaceName(scene, listsUnder(scene, PATHS.customToolsets), name, members);
  after = replaceName(after, [PATHS.disabled], name, inForce);
  after = replaceName(after, [PATHS.topLevelToolsets, ...listsUnder(scene, PATHS.lists)], name, []);
  return lockedEntry(scene, name) ?? settle(goalOf(scene), write(after, pathOf(name), undefined));
}
