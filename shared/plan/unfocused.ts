import type { ResolvedConfig } from '../resolve/installation';
import type { Goal } from './goal';

const unfocused = (config: ResolvedConfig): ResolvedConfig => config.withoutCodingFocus().configOf(config.state);

/**
 * With `agent.coding_context: focus`, a list counts only outside a code workspace. So the list is chosen as if that
 * setting were off.
 */
export function outsideWorkspaces(
  goal: Goal,
  start: ResolvedConfig,
  choose: (goal: Goal, start: ResolvedConfig) => ResolvedConfig,
): ResolvedConfig {
  if (!start.outside.codingFocus) return choose(goal, start);
  const { state } = choose({ ...goal, before: unfocused(goal.before) }, unfocused(start));
  return state === start.state ? start : start.configOf(state);
}
