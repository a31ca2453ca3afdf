import type { ResolvedConfig } from '../resolve/installation';
import type { Goal } from './goal';

const unfocused = (config: ResolvedConfig): ResolvedConfig => config.withoutCodingFocus().configOf(config.state);

/** Under coding focus a list counts only outside a code workspace, so it is chosen as if there were no focus. */
export function outsideWorkspaces(
  goal: Goal,
  start: ResolvedConfig,
  choose: (goal: Goal, start: ResolvedConfig) => ResolvedConfig,
): ResolvedConfig {
  if (!start.outside.codingFocus) return choose(goal, start);
  const { state } = choose({ ...goal, before: unfocused(goal.before) }, unfocused(start));
  return state === start.state ? start : start.configOf(state);
}
