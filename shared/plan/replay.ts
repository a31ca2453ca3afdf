import type { Intent, IntentOf } from '../contract/intents';
import type { ResolvedConfig } from '../resolve/installation';
import { approvalOn } from '../resolve/limits';
import { blockedTools } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { covers, overlaps, unionOf } from '../resolve/tool-set';
import { waitingIn } from '../resolve/waiting';
import { pinned, planPinned, type Replayed } from './pinning';
import { targetTools } from './target';
import { tidy } from './tidy';
import { configForPlanning, toolsSwitchedOff, waitAgain } from './waiting';

/** One intent of a draft, and the config after it. */
export interface Step extends Replayed {
  readonly index: number;
  readonly config: ResolvedConfig;
}

type Toggle = IntentOf<'switch' | 'approval' | 'everywhere'>;

const isToggle = (intent: Intent): intent is Toggle => 'target' in intent;

const cellAfter = (intent: IntentOf<'switch' | 'approval'>) => (intent.kind === 'approval' ? 'ask' : intent.on);

function undoes(later: Toggle, earlier: Intent): boolean {
  if (!isToggle(earlier) || earlier.target.kind !== later.target.kind || earlier.target.name !== later.target.name)
    return false;
  if (later.kind !== 'everywhere' && earlier.kind !== 'everywhere') {
    return (
      cellAfter(later) !== cellAfter(earlier) && String(later.columns.toSorted()) === String(earlier.columns.toSorted())
    );
  }
  return later.kind === 'everywhere' && earlier.kind === 'everywhere' && later.to !== earlier.to;
}

function isShownAsIntended(config: ResolvedConfig, intent: Toggle, undone: Intent): boolean {
  const tools = targetTools(config, intent.target);
  if (intent.kind === 'everywhere') {
    return intent.to !== 'on' && covers(blockedTools(config), tools) === (intent.to === 'blocked');
  }
  const resolutions = intent.columns.map(config.on);
  const isTicked = (each: Resolution): boolean => overlaps(each.chosen | waitingIn(config, each), tools);
  if (cellAfter(intent) === false) return !resolutions.some(isTicked);
  // A waiting tool is shown as on already. Planning to switch it on would also write its name in the list.
  if (cellAfter(intent) === true && resolutions.every((each) => covers(waitingIn(config, each), tools))) return true;
  // A cell that asks for approval, and is clicked off and on again, still asks.
  const wasClickedOff = undone.kind === 'switch' && !undone.on && intent.kind === 'switch';
  return (
    wasClickedOff &&
    resolutions.every((each) => covers(each.chosen, tools) && overlaps(approvalOn(config, each), tools))
  );
}

/** Tidying goes by the tools that columns have now, so it must not undo what keeps a waiting tool off. */
function tidied(saved: ResolvedConfig, previous: ResolvedConfig, edited: ResolvedConfig, steps: readonly Replayed[]) {
  const config = tidy(saved, previous, edited);
  if (config === edited) return edited;
  const switchedOff = unionOf(steps, ({ intent }) => toolsSwitchedOff(saved, intent));
  return waitAgain(edited, config, switchedOff) ? edited : config;
}

function appended(saved: ResolvedConfig, steps: readonly Step[], drafted: Intent, index: number): Step[] {
  const { config: previous = saved, switchedElsewhere = new Map() } = steps.at(-1) ?? {};
  const start = configForPlanning(previous, drafted);
  const replayed = planPinned(start, drafted, switchedElsewhere);
  const { intent, planned } = replayed;
  if (planned.kind === 'refused') return [...steps, { ...replayed, index, config: previous }];
  const { state } = planned.config;
  const edited = start === previous ? planned.config : state === previous.state ? previous : previous.configOf(state);
  const config = isToggle(intent) ? tidied(saved, previous, edited, [...steps, replayed]) : edited;
  const end = start === previous ? config : start.configOf(config.state);
  return [...steps, { ...replayed, index, config, intent: pinned(intent, start, end) }];
}

/**
 * Adds an intent to the steps. One that flicks an earlier switch back removes that step instead, since a second edit
 * cannot always restore the text that the first one changed.
 */
function extended(saved: ResolvedConfig, steps: readonly Step[], intent: Intent, index: number): readonly Step[] {
  if (!isToggle(intent)) return appended(saved, steps, intent, index);
  const tools = targetTools(saved, intent.target);
  const at = steps.findLastIndex(
    (step) => !isToggle(step.intent) || overlaps(targetTools(saved, step.intent.target), tools),
  );
  const earlier = steps[at];
  if (earlier?.planned.kind !== 'planned' || !undoes(intent, earlier.intent))
    return appended(saved, steps, intent, index);
  const rest = steps
    .slice(at + 1)
    .reduce((kept, step) => appended(saved, kept, step.intent, step.index), steps.slice(0, at));
  return isShownAsIntended(rest.at(-1)?.config ?? saved, intent, earlier.intent)
    ? rest
    : appended(saved, rest, intent, index);
}

/**
 * Plans drafts on one saved config. It reuses the steps that a draft shares with the one before, so a click plans one
 * intent.
 */
export function createReplayer(saved: ResolvedConfig): (draft: readonly Intent[]) => readonly Step[] {
  const played: { keys: readonly string[]; steps: readonly Step[] }[] = [];
  return (draft) => {
    for (const [index, intent] of draft.entries()) {
      const key = JSON.stringify(intent);
      if (played[index]?.keys.includes(key)) continue;
      played.length = index;
      const steps = extended(saved, played.at(-1)?.steps ?? [], intent, index);
      // The next draft will hold this intent in its pinned form, which is noted now so that it is not planned again.
      const twin = intent.seen ? undefined : steps.find((step) => step.index === index)?.intent;
      played.push({ keys: twin ? [key, JSON.stringify(twin)] : [key], steps });
    }
    return played[draft.length - 1]?.steps ?? [];
  };
}
