import type { Intent, IntentOf } from '../contract/intents';
import { blockedTools } from '../resolve/reach';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { askedBy } from './asked';
import type { Planned } from './goal';
import { planIntent } from './intent';
import { tidy } from './tidy';

/** One intent of a draft, and the scene after it. */
export interface Step {
  readonly index: number;
  readonly intent: Intent;
  readonly planned: Planned;
  readonly scene: Scene;
}

type Toggle = IntentOf<'switch' | 'everywhere'>;

const isToggle = (intent: Intent): intent is Toggle => intent.kind === 'switch' || intent.kind === 'everywhere';

function toolsOf(scene: Scene, { target }: Toggle): ToolSet {
  const asked = askedBy(scene, target);
  return asked.kind === 'asked' ? asked.tools : NONE;
}

function undoes(later: Toggle, earlier: Intent): boolean {
  if (!isToggle(earlier) || earlier.target.kind !== later.target.kind || earlier.target.name !== later.target.name)
    return false;
  if (later.kind === 'switch' && earlier.kind === 'switch') {
    return later.on !== earlier.on && String(later.surfaces.toSorted()) === String(earlier.surfaces.toSorted());
  }
  return later.kind === 'everywhere' && earlier.kind === 'everywhere' && later.to !== earlier.to;
}

function isShownAsAsked(scene: Scene, intent: Toggle): boolean {
  const tools = toolsOf(scene, intent);
  if (intent.kind === 'everywhere') {
    return intent.to !== 'on' && covers(blockedTools(scene), tools) === (intent.to === 'blocked');
  }
  return !intent.on && intent.surfaces.every((surface) => !overlaps(scene.on(surface).chosen, tools));
}

function appended(saved: Scene, steps: readonly Step[], intent: Intent, index: number): Step[] {
  const previous = steps.at(-1)?.scene ?? saved;
  const planned = planIntent(previous, intent);
  const after = planned.kind === 'planned' ? planned.scene : previous;
  return [...steps, { index, intent, planned, scene: isToggle(intent) ? tidy(saved, previous, after) : after }];
}

/** A switch that is flicked back is dropped rather than undone, since not every edit has an inverse. */
function extended(saved: Scene, steps: readonly Step[], intent: Intent, index: number): readonly Step[] {
  if (!isToggle(intent)) return appended(saved, steps, intent, index);
  const tools = toolsOf(saved, intent);
  const at = steps.findLastIndex((step) => !isToggle(step.intent) || overlaps(toolsOf(saved, step.intent), tools));
  const earlier = steps[at];
  if (earlier?.planned.kind !== 'planned' || !undoes(intent, earlier.intent))
    return appended(saved, steps, intent, index);
  const rest = steps
    .slice(at + 1)
    .reduce((kept, step) => appended(saved, kept, step.intent, step.index), steps.slice(0, at));
  return isShownAsAsked(rest.at(-1)?.scene ?? saved, intent) ? rest : appended(saved, rest, intent, index);
}

/** Plays drafts on one saved scene. Each starts where it parts from the one before, so a click plans one intent. */
export function createReplayer(saved: Scene): (draft: readonly Intent[]) => readonly Step[] {
  const played: { key: string; steps: readonly Step[] }[] = [];
  return (draft) => {
    for (const [index, intent] of draft.entries()) {
      const key = JSON.stringify(intent);
      if (played[index]?.key === key) continue;
      played.length = index;
      played.push({ key, steps: extended(saved, played.at(-1)?.steps ?? [], intent, index) });
    }
    return played[draft.length - 1]?.steps ?? [];
  };
}
