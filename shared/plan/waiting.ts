// Switches of tools that are waiting for a key. A column does not have them yet, so by itself the planner would do
// nothing.
import type { Intent } from '../contract/intents';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { waitingOn, withKeysFor } from '../resolve/waiting';
import { targetTools } from './target';

export function toolsSwitchedOff(config: ResolvedConfig, intent: Intent): ToolSet {
  const isOff = (intent.kind === 'switch' && !intent.on) || (intent.kind === 'everywhere' && intent.to === 'blocked');
  return isOff ? targetTools(config, intent.target) : NONE;
}

/**
 * The config on which to plan an intent. Switching a tool off is planned as if its key were set, so that it stays off
 * then. So is taking that back for one tool or one chat, where the rest of the toolset is still waiting.
 */
export function configForPlanning(config: ResolvedConfig, intent: Intent): ResolvedConfig {
  if (intent.kind !== 'switch' || !intent.on) return withKeysFor(config, toolsSwitchedOff(config, intent));
  const tools = targetTools(config, intent.target);
  const keyed = withKeysFor(config, tools);
  if (keyed === config) return config;
  const rows = unionOf(config.inventory.rowsIn(tools), ({ set }) => set);
  const liftsException = (key: string): boolean => {
    const { platform, ownList } = config.column(key);
    const isNeighbourWaiting = !ownList && overlaps(waitingOn(config, platform), rows);
    return isNeighbourWaiting && (key !== platform || !overlaps(waitingOn(config, key), tools));
  };
  return intent.columns.some(liftsException) ? keyed : config;
}

/** Whether some of these tools would come on with their key in `after`, and not in `before`. */
export const waitAgain = (before: ResolvedConfig, after: ResolvedConfig, tools: ToolSet): boolean =>
  withKeysFor(before, tools) !== before &&
  distinctColumns(before, after).some((key) => overlaps(waitingOn(after, key) & ~waitingOn(before, key), tools));
