import { memoByIdentity } from '../config/memo';
import type { Draft } from '../contract/intents';
import { createPlanner, type Plan } from '../plan/plan';
import type { Profile } from './profiles';
import type { HomeSnapshot } from './snapshot';

/** One planner for each snapshot, so that every call about a draft shares its steps. */
export const plannerOf = memoByIdentity(({ saved, facts }: HomeSnapshot) =>
  createPlanner(saved, { isDamaged: facts.plugin.state === 'damaged', version: facts.plugin.version }),
);

const changesPluginFiles = (snapshot: HomeSnapshot, { pluginFiles }: Plan): boolean =>
  pluginFiles === 'remove' || (pluginFiles === 'install' && snapshot.facts.plugin.state !== 'current');

/** The home as it is once the plan's save has updated the plugin. What is running stays as old as it is. */
export function onceUpdated(snapshot: HomeSnapshot, { pluginFiles }: Plan): HomeSnapshot {
  const { facts } = snapshot;
  if (pluginFiles !== 'install' || facts.plugin.state !== 'outdated') return snapshot;
  return { ...snapshot, facts: { ...facts, plugin: { ...facts.plugin, version: undefined } } };
}

export function profilesOnceUpdated(profiles: readonly Profile[], plan: Plan): readonly Profile[] {
  const updated = profiles.map((each) =>
    each.isOpen && each.snapshot.kind === 'ready' ? { ...each, snapshot: onceUpdated(each.snapshot, plan) } : each,
  );
  // What is known of their gates is kept by identity.
  return updated.some(({ snapshot }, at) => snapshot !== profiles[at]?.snapshot) ? updated : profiles;
}

export const changesAnything = (snapshot: HomeSnapshot, plan: Plan): boolean =>
  plan.changesConfig || changesPluginFiles(snapshot, plan);

/** What is left of a draft. One that comes to nothing is empty. */
export function keptDraft(snapshot: HomeSnapshot, plan: Plan): Draft {
  if (!changesAnything(snapshot, plan) && plan.refusals.length === 0) return [];
  const movesPlugin = changesPluginFiles(snapshot, plan) || plan.before.pluginActive !== plan.after.pluginActive;
  return plan.intents.filter((intent) => intent.kind !== 'plugin' || intent.action === 'remove' || movesPlugin);
}
