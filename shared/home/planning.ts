import { memoByIdentity } from '../config/memo';
import type { Draft } from '../contract/intents';
import { createPlanner, type Plan } from '../plan/plan';
import type { HomeSnapshot } from './snapshot';

/** One planner for each snapshot, so that every call about a draft shares its steps. */
export const plannerOf = memoByIdentity(({ saved, facts }: HomeSnapshot) =>
  createPlanner(saved, facts.plugin.state === 'damaged'),
);

const changesPluginFiles = (snapshot: HomeSnapshot, { pluginFiles }: Plan): boolean =>
  pluginFiles === 'remove' || (pluginFiles === 'install' && snapshot.facts.plugin.state !== 'current');

export const isPluginOutOfReach = (snapshot: HomeSnapshot, plan: Plan): boolean =>
  snapshot.place.remote === true && changesPluginFiles(snapshot, plan);

export const changesAnything = (snapshot: HomeSnapshot, plan: Plan): boolean =>
  plan.changesConfig || changesPluginFiles(snapshot, plan);

/** What is left of a draft. One that comes to nothing is empty. */
export function keptDraft(snapshot: HomeSnapshot, plan: Plan): Draft {
  if (!changesAnything(snapshot, plan) && plan.refusals.length === 0) return [];
  const movesPlugin = changesPluginFiles(snapshot, plan) || plan.before.pluginActive !== plan.after.pluginActive;
  return plan.intents.filter((intent) => intent.kind !== 'plugin' || intent.action === 'remove' || movesPlugin);
}
