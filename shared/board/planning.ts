import { createPlanner, type Plan } from '../plan/plan';
import { memoByIdentity } from '../resolve/memo';
import type { Situation } from './situation';

/** One planner for each situation, so that every call about a draft shares its steps. */
export const plannerOf = memoByIdentity(({ saved }: Situation) => createPlanner(saved));

export function changesAnything({ reading }: Situation, { changesConfig, pluginFiles }: Plan): boolean {
  return (
    changesConfig || pluginFiles === 'remove' || (pluginFiles === 'install' && reading.home.plugin.state !== 'current')
  );
}
