import { KANBAN, NO_MCP } from '../catalog/names';
import { PATHS } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { blockedTools, impossibleOn, nativeTools, rowTools, serverTools } from '../resolve/reach';
import { listKeyOf, surfacesReading } from '../resolve/surface';
import { covers, NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { unknownSurface } from './asked';
import { dropDenials } from './deny';
import { goalOf, within, type Planned } from './goal';
import { lockedAmong, refuseUnknown } from './refusal';
import { settle } from './settle';
import { write } from './write';

/** Intents that replace all of one platform's tools. */

function scopeOf(scene: Scene, surface: string): { key?: string; scope: string[] } {
  const key = listKeyOf(scene.world.catalog, surface);
  return { key, scope: key === undefined ? [surface] : surfacesReading(scene, key) };
}

export function planReset(scene: Scene, { surface }: IntentOf<'reset'>): Planned {
  const unknown = unknownSurface(scene, [surface]);
  if (unknown) return unknown;
  const { key, scope } = scopeOf(scene, surface);
  const locked = key === undefined ? undefined : lockedAmong(scene, [[...PATHS.lists, key]]);
  if (locked) return locked;
  let reset = scope.reduce((next, each) => dropDenials(next, each, () => true), scene);
  if (key !== undefined) {
    reset = write(reset, [...PATHS.lists, key], undefined);
    const unseen = write(reset, [...PATHS.knownPlugin, key], undefined);
    if (unseen.on(key).selected !== reset.on(key).selected) reset = unseen;
  }
  const goal = goalOf(scene, { may: within(scope, (each) => reset.on(each).selected) });
  return settle(goal, reset, { keepLists: true });
}

/** Gives a platform exactly these tools, as far as they are possible and not blocked. `kept` tools stay as they are. */
function planExactly(scene: Scene, surface: string, tools: ToolSet, kept: ToolSet, first?: readonly string[]): Planned {
  const { key, scope } = scopeOf(scene, surface);
  const hiddenKanban = unionOf(scope, (each) => scene.on(each).hidden);
  const on = within(scope, (each) => tools & ~impossibleOn(scene, each) & ~blockedTools(scene) & ~hiddenKanban);
  const off = within(scope, (each) => scene.registry.registered & ~on(each) & ~kept & ~nativeTools(scene, each));
  return settle(goalOf(scene, { on, off }), scene, { suggestion: (other) => (other === key ? first : undefined) });
}

/** A preset leaves the choice of MCP servers, kanban and toolsets whose tools are unknown as it is. */
export function planPreset(scene: Scene, { surface, preset }: IntentOf<'preset'>): Planned {
  const unknown = unknownSurface(scene, [surface]);
  if (unknown) return unknown;
  const { gives } = scene.registry;
  if (gives(preset) === NONE) return refuseUnknown(preset);
  const kanban = rowTools(scene, KANBAN);
  const kept = serverTools(scene) | kanban | unionOf(scene.world.inventory.rows.values(), ({ standIn }) => standIn);
  const old = scene.listOf(scopeOf(scene, surface).key ?? surface) ?? [];
  const stays = (name: string): boolean =>
    name === NO_MCP ||
    (covers(kept, scene.registry.members(name) | gives(name)) && !scene.world.catalog.configurable.includes(name));
  return planExactly(scene, surface, gives(preset) & ~kanban, kept, [preset, ...old.filter(stays)]);
}

export function planCopy(scene: Scene, { surface, from }: IntentOf<'copy'>): Planned {
  const unknown = unknownSurface(scene, [surface, from]);
  if (unknown) return unknown;
  const { chosen, hidden } = scene.on(from);
  const kanban = rowTools(scene, KANBAN);
  const isHidden = hidden !== NONE || scene.on(surface).hidden !== NONE;
  return planExactly(scene, surface, chosen & ~nativeTools(scene, from), isHidden ? kanban : NONE);
}
