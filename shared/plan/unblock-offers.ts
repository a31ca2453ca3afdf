import { labelsOfKeys } from '../catalog/labels';
import type { IntentOf } from '../contract/intents';
import type { Action } from '../contract/views';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { deniedEverywhere, sharingList } from '../resolve/reach';
import { covers } from '../resolve/tool-set';
import { targetTools } from './target';

/** The two ways to give some platforms a tool that is blocked everywhere, while all others stay without it. */

type Switch = IntentOf<'switch'>;

/** Each other platform gets a list without the tool. Platforms that share a list can only get the tool together. */
export function unblockingByLists(config: ResolvedConfig, intent: Switch): Action {
  const scope = new Set([...intent.columns, ...intent.columns.flatMap((column) => sharingList(config, column))]);
  return {
    label: say('action.unblock-on', { platforms: labelsOfKeys([...scope]) }),
    intents: [{ ...intent, ifBlocked: 'unblock' }],
  };
}

/** The plugin denies the tool on each other platform. That is no other way where the block is the plugin's already. */
export function unblockingByPlugin(config: ResolvedConfig, intent: Switch): Action | undefined {
  if (covers(deniedEverywhere(config), targetTools(config, intent.target))) return undefined;
  return {
    label: say('action.unblock-by-plugin', { platforms: labelsOfKeys(intent.columns) }),
    intents: [{ ...intent, ifBlocked: 'unblock-by-plugin' }],
  };
}
