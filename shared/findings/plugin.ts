import { enablesPlugin } from '../config/settings';
import type { Action } from '../contract/views';
import type { Gap } from '../home/enforcement';
import { gapAction } from '../views/gaps';
import { fixOf } from './fixes';
import type { Subject } from './subject';

/** A lone file does not say whether the plugin's files are where it will be used. */
export const mayHavePlugin = ({ snapshot, config }: Subject): boolean =>
  snapshot.place.home === undefined && enablesPlugin(config.data);

export function installing({ snapshot, config }: Subject, gap: Gap): Action | undefined {
  const action = snapshot.place.home === undefined ? undefined : gapAction(gap);
  return action && fixOf(action.label, config, config, ...action.intents);
}
