import { surfaceLabel, toolLabels } from '../catalog/labels';
import { ALL_SURFACES } from '../config/paths';
import { say } from '../messages';
import { deniedEverywhere } from '../resolve/reach';
import { listKeys } from '../resolve/surface';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { deny, dropDenials } from './deny';
import { surplusOn, type Goal, type Planned } from './goal';
import { bestList } from './list-search';
import { refuse, refuseMisshapen, type Refused } from './refusal';

export interface Manner {
  /** Leave the platforms' lists as they are, and only deny. */
  readonly keepLists?: boolean;
  /** The list to try first for a key. */
  readonly suggestion?: (key: string) => readonly string[] | undefined;
  /** Tools that, if any surface still has them, are denied once for all. */
  readonly denyEverywhere?: ToolSet;
  /** A row whose tools the user switches one by one, and which is therefore not denied by name. */
  readonly singleToolOf?: string;
}

/** Drops the denials of tools that are asked for. What else an entry covered is denied again where it was selected. */
function liftDenials(goal: Goal, start: Scene): Scene {
  const { surfaces } = start.world;
  const asked = (surface: string): ToolSet => goal.on(surface);
  const askedAnywhere = unionOf(surfaces, asked);
  if (askedAnywhere === NONE) return start;

  const global = deniedEverywhere(start);
  let scene = dropDenials(start, ALL_SURFACES, ({ tools }) => overlaps(tools, askedAnywhere));
  scene = deny(scene, ALL_SURFACES, global & ~deniedEverywhere(scene) & ~askedAnywhere, () => false);
  for (const surface of surfaces) {
    scene = dropDenials(scene, surface, ({ tools }) => overlaps(tools, asked(surface)));
    if (scene === start) continue;
    const { selected, denied } = goal.before.on(surface);
    scene = deny(scene, surface, surplusOn(goal, scene, surface) & selected & denied, () => true);
  }
  return scene;
}

function shortfall(goal: Goal, scene: Scene): Refused | undefined {
  for (const surface of scene.world.surfaces) {
    const { chosen, denials } = scene.on(surface);
    const wrong = (goal.on(surface) & ~chosen) | surplusOn(goal, scene, surface);
    if (wrong === NONE) continue;
    const values = { platform: surfaceLabel(surface), tools: toolLabels(scene.world.inventory.toolsIn(wrong)) };
    const malformed = denials.find(({ kind }) => kind === 'malformed');
    if (malformed) return refuseMisshapen(malformed.path);
    const code = scene.world.overlay.size > 0 ? 'locked' : 'inexact';
    return refuse(code, say(`refusal.${code}`, values));
  }
  return undefined;
}

/** After the settings for all platforms are edited: mends each list that is now wrong, and denies what is left over. */
export function settle(goal: Goal, start: Scene, manner: Manner = {}): Planned {
  const { keepLists, suggestion, denyEverywhere = NONE, singleToolOf } = manner;
  const { surfaces } = start.world;
  const byRow = (row: string): boolean => row !== singleToolOf;

  let scene = liftDenials(goal, start);
  if (!keepLists) scene = listKeys(start).reduce((next, key) => bestList(goal, next, key, suggestion?.(key)), scene);

  const listed = scene;
  if (surfaces.some((surface) => overlaps(surplusOn(goal, listed, surface), denyEverywhere))) {
    scene = deny(scene, ALL_SURFACES, denyEverywhere & ~deniedEverywhere(scene), byRow);
  }
  const judged = scene;
  for (const surface of surfaces) {
    const surplus = surplusOn(goal, judged, surface);
    if (surplus !== NONE) scene = deny(scene, surface, surplus, byRow);
  }
  return shortfall(goal, scene) ?? { kind: 'planned', scene, goal };
}
