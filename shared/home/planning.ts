import { memoByIdentity } from '../memo';
import type { Draft } from '../contract/intents';
import { createPlanner, type Plan } from '../plan/plan';
import type { Profile } from './profiles';
import type { HomeSnapshot } from './snapshot';

/** One planner for each snapshot, so that every call about a draft shares its steps. */
export const plannerOf = memoByIdentity(({ saved, facts }: HomeSnapshot) =>
  createPlanner(saved, { isDamaged: facts.plugin.state === 'damaged', version: facts.plugin.version }),
);

function changesPluginFiles({ facts }: HomeSnapshot, { pluginFiles }: Plan): boolean {
  const { state, lacksHook = false } = facts.plugin;
  return pluginFiles === 'remove' || (pluginFiles === 'install' && (state !== 'current' || lacksHook));
}

/**
 * The home as it will be once saving the plan has updated the plugin's files. Running processes keep the old plugin.
 */
export function onceUpdated(snapshot: HomeSnapshot, { pluginFiles }: Plan): HomeSnapshot {
  const { facts } = snapshot;
  if (pluginFiles !== 'install' || facts.plugin.state !== 'outdated') return snapshot;
  return { ...snapshot, facts: { ...facts, plugin: { ...facts.plugin, version: undefined } } };
}

export function profilesOnceUpdated(profiles: readonly Profile[], plan: Plan): readonly Profile[] {
  const updated = profiles.map((each) =>
    each.isOpen && each.snapshot.kind === 'ready' ? { ...each, snapshot: onceUpdated(each.snapshot, plan) } : each,
  );
  // Return the same array where nothing changed, because the profiles' gates are memoized on its identity.
  return updated.some(({ snapshot }, at) => snapshot !== profiles[at]?.snapshot) ? updated : profiles;
}

export const changesAnything = (snapshot: HomeSnapshot, plan: Plan): boolean =>
  plan.changesConfig || changesPluginFiles(snapshot, plan);

/** The steps of a draft that are worth keeping. A draft that changes nothing becomes empty. */
export function keptDraft(snapshot: HomeSnapshot, plan: Plan): Draft {
  if (!changesAnything(snapshot, plan) && plan.refusals.length === 0) return [];
  const movesPlugin = changesPluginFiles(snapshot, plan) || plan.before.pluginActive !== plan.after.pluginActive;
  return plan.intents.filter((intent) => intent.kind !== 'plugin' || intent.action === 'remove' || movesPlugin);
}
