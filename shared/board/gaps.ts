import { SAFE_MODE } from '../capabilities/query';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import type { Scene } from '../resolve/world';
import { enforcementOn, type Gap, type PluginSetting } from './enforcement';
import { INSTALL_PLUGIN } from './notes';
import type { Situation } from './situation';

/** Words for why the plugin does not enforce. */

/** The cause, with the way out. */
export const gapMessage = ({ reading }: Situation, gap: Gap): Message =>
  say(`gap.${gap}`, {
    file: reading.surroundings.variables[SAFE_MODE]?.file ?? 'none',
    profile: reading.place.profile ?? 'default',
  });

export const isMendedByInstalling = (gap: Gap): boolean => ['missing', 'damaged', 'disabled', 'too-old'].includes(gap);

export const gapAction = (gap: Gap): Action | undefined =>
  isMendedByInstalling(gap) ? { ...INSTALL_PLUGIN, label: say('gap.action', { gap }) } : undefined;

/** Those of the surfaces that have a gap, grouped by it. */
export function gapsAmong(
  situation: Situation,
  scene: Scene,
  surfaces: readonly string[],
  setting?: PluginSetting,
): { gap: Gap; surfaces: string[] }[] {
  const gaps = surfaces.map((surface) => enforcementOn(situation, scene, surface, setting).gap);
  return [...new Set(gaps)].flatMap((gap) =>
    gap ? { gap, surfaces: surfaces.filter((_, at) => gaps[at] === gap) } : [],
  );
}
