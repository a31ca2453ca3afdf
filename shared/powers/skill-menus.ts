// The chat apps' own command menus, in which Hermes lists the owner's skills without asking any plugin.
// They show only names and descriptions, and run nothing for a guest, so they are a note and not a path to `memory`.
import { getIn, isTruthy } from '../config/data';
import { isRead } from '../gates/gateways';
import { isAfterReleasesRun } from '../gates/bot-state';
import { extraSetting } from '../gates/settings';
import type { Profile } from '../home/profiles';
import { say, type Message } from '../messages';
import { hasSkills } from './hermes-guards';

const TELEGRAM_MENU_SIZE = ['platforms', 'telegram', 'extra', 'command_menu', 'max_commands'];
/** Hermes 0.20's own commands fill a menu of this size, which is its default, and leave no room for a skill. */
const FULL_WITHOUT_SKILLS = 60;

/** Says that a profile's bot shows its skills in a menu, and which of Hermes' settings stops that. */
export function skillMenuNote(profile: Profile, platform: string): Message | undefined {
  if (!isRead(profile) || !hasSkills(profile.snapshot)) return undefined;
  if (platform === 'discord') {
    const setting = extraSetting(profile.snapshot, platform, 'slash_commands');
    return setting && !isTruthy(setting.value) ? undefined : say('skill-menu.discord');
  }
  if (platform !== 'telegram') return undefined;
  const size = getIn(profile.snapshot.saved.data, TELEGRAM_MENU_SIZE) ?? undefined;
  // A later release may have a larger menu by default.
  const hasRoom = size === undefined ? isAfterReleasesRun({ profile }) : Number(size) > FULL_WITHOUT_SKILLS;
  return hasRoom ? say('skill-menu.telegram', { size: FULL_WITHOUT_SKILLS }) : undefined;
}
