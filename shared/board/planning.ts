import type { Draft } from '../contract/intents';
import { createPlanner, type Plan } from '../plan/plan';
import { memoByIdentity } from '../resolve/memo';
import type { Situation } from './situation';

/** One planner for each situation, so that every call about a draft shares its steps. */
export const plannerOf = memoByIdentity(({ saved, reading }: Situation) =>
  createPlanner(saved, reading.home.plugin.state === 'damaged'),
);

const changesPluginFiles = ({ reading }: Situation, { pluginFiles }: Plan): boolean =>
  pluginFiles === 'remove' || (pluginFiles === 'install' && reading.home.plugin.state !== 'current');

export const isPluginOutOfReach = (situation: Situation, plan: Plan): boolean =>
  situation.reading.place.remote === true && changesPluginFiles(situation, plan);

export const changesAnything = (situation: Situation, plan: Plan): boolean =>
  plan.changesConfig || changesPluginFiles(situation, plan);

/** What is left of a draft. One that comes to nothing is empty. */
export function keptDraft(situation: Situation, plan: Plan): Draft {
  if (!changesAnything(situation, plan) && plan.refusals.length === 0) return [];
  const movesPlugin = changesPluginFiles(situation, plan) || plan.before.pluginActive !== plan.after.pluginActive;
  return plan.intents.filter((intent) => intent.kind !== 'plugin' || intent.action === 'remove' || movesPlugin);
}
