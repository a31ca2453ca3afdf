import { memoByIdentity } from '../config/memo';
import { createInstallation, type InstallationSources, type ResolvedConfig } from '../resolve/installation';
import type { Goal } from './goal';

const installationFor = memoByIdentity((sources: InstallationSources) =>
  createInstallation({ ...sources, outside: { ...sources.outside, codingFocus: false } }),
);

const unfocused = ({ sources, state }: ResolvedConfig): ResolvedConfig => installationFor(sources).configOf(state);

/** Under coding focus a list counts only outside a code workspace, so it is chosen as if there were no focus. */
export function outsideWorkspaces(
  goal: Goal,
  start: ResolvedConfig,
  choose: (goal: Goal, start: ResolvedConfig) => ResolvedConfig,
): ResolvedConfig {
  if (!start.sources.outside?.codingFocus) return choose(goal, start);
  const { state } = choose({ ...goal, before: unfocused(goal.before) }, unfocused(start));
  return state === start.state ? start : start.configOf(state);
}
