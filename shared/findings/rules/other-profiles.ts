import { profilesWithoutPlugin } from '../../home/profiles';
import { say, sentences } from '../../messages';
import type { RawFinding, Subject } from '../subject';

/**
 * A cloned profile has its limits and no plugin. Its owner may never open it in Toolboard, so every profile says so.
 */
export function* otherProfiles({ profiles }: Subject): Iterable<RawFinding> {
  for (const { name: profile, place } of profilesWithoutPlugin(profiles)) {
    const message = sentences(
      say('profiles.noPlugin', { profiles: [profile], count: 1 }),
      say('profiles.noPlugin.command', { profile }),
    );
    yield {
      code: 'profile-lacks-plugin',
      severity: 'warning',
      at: [],
      line: 1,
      item: profile,
      file: place.configPath,
      message,
    };
  }
}
