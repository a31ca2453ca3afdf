import type { Gap } from '../board/enforcement';
import { gapAction } from '../board/gaps';
import { enablesPlugin } from '../config/settings';
import type { Action } from '../contract/views';
import { fixOf } from './fixes';
import type { Subject } from './subject';

/** A lone file does not say whether the plugin's files are where it will be used. */
export const mayHavePlugin = ({ situation, scene }: Subject): boolean =>
  situation.reading.place.home === undefined && enablesPlugin(scene.data);

export function installing({ situation, scene }: Subject, gap: Gap): Action | undefined {
  const action = situation.reading.place.home === undefined ? undefined : gapAction(gap);
  return action && fixOf(action.label, scene, scene, ...action.intents);
}
