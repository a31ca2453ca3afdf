import { SAFE_MODE } from '../capabilities/query';
import type { PluginSetting } from '../config/plugin-versions';
import type { Action } from '../contract/views';
import { enforcementOn, type EnforcementGap } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { DEFAULT_PROFILE } from '../host/host';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { INSTALL_PLUGIN } from './notes';

/** Words for why the plugin does not enforce. */

/** Why the plugin does not enforce, and how to mend that. */
export const gapMessage = (snapshot: HomeSnapshot, gap: EnforcementGap): Message =>
  say(`gap.${gap}`, {
    file: snapshot.surroundings.variables[SAFE_MODE]?.file ?? 'none',
    profile: snapshot.place.profile ?? DEFAULT_PROFILE,
  });

export const isMendedByInstalling = (gap: EnforcementGap): boolean =>
  ['missing', 'damaged', 'disabled', 'too-old'].includes(gap);

export const gapAction = (gap: EnforcementGap): Action | undefined =>
  isMendedByInstalling(gap) ? { ...INSTALL_PLUGIN, label: say('gap.action', { gap }) } : undefined;

/** The columns in which the plugin does not enforce, grouped by the cause. */
export function gapsAmong(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  columns: readonly string[],
  setting?: PluginSetting,
): { gap: EnforcementGap; columns: string[] }[] {
  const gaps = columns.map((column) => enforcementOn(snapshot, config, column, setting).gap);
  return [...new Set(gaps)].flatMap((gap) =>
    gap ? { gap, columns: columns.filter((_, at) => gaps[at] === gap) } : [],
  );
}
