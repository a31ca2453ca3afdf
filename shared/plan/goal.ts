import { NONE, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { Refused } from './refusal';

type BySurface = (surface: string) => ToolSet;

/** What one intent asks of each surface. Every other tool must stay as it was in `before`. */
export interface Goal {
  readonly before: Scene;
  readonly on: BySurface;
  readonly off: BySurface;
  /** May come on, and need not. */
  readonly may: BySurface;
}

const nowhere: BySurface = () => NONE;

export const within =
  (surfaces: readonly string[], tools: BySurface): BySurface =>
  (surface) =>
    surfaces.includes(surface) ? tools(surface) : NONE;

export const goalOf = (before: Scene, asked: Partial<Omit<Goal, 'before'>> = {}): Goal => ({
  before,
  on: nowhere,
  off: nowhere,
  may: nowhere,
  ...asked,
});

export function wantedOn({ before, on, off }: Goal, surface: string): ToolSet {
  const { selected, denied } = before.on(surface);
  return ((selected & ~denied) | on(surface)) & ~off(surface);
}

/** The tools that a surface would get and should not. */
export function surplusOn(goal: Goal, scene: Scene, surface: string): ToolSet {
  const { selected, denied, chosen } = scene.on(surface);
  const unhidden = goal.before.on(surface).hidden & chosen & ~goal.on(surface);
  return ((selected & ~denied & ~wantedOn(goal, surface)) | unhidden) & ~goal.may(surface);
}

export type Planned = { readonly kind: 'planned'; readonly scene: Scene; readonly goal: Goal } | Refused;

/** For an intent that names settings rather than tools: whatever they switch on is asked for. */
export const plannedAsIs = (before: Scene, scene: Scene): Planned => ({
  kind: 'planned',
  scene,
  goal: goalOf(before, { may: (surface) => scene.on(surface).selected }),
});
