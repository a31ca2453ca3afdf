// Settings of the gateway that do not do what they say. None has a fix, since Toolboard writes only tool settings.
import { memoByIdentity } from '../../memo';
import { isAfterReleasesRun } from '../../gates/bot-state';
import { gatewaysOf, openProfileIn, type ReadProfile } from '../../gates/gateways';
import { WITHOUT_PEOPLE } from '../../gates/known-settings';
import type { Profile } from '../../home/profiles';
import { say, sentences } from '../../messages';
import type { Rule, RawFinding } from '../subject';
import { failedStarts } from './gateway/failed-starts';
import type { Fault } from './gateway/fault';
import { idleLists } from './gateway/idle-lists';
import { idleRoutes } from './gateway/idle-routes';
import { ignoredSettings } from './gateway/ignored-settings';
import { perChatTools } from './gateway/per-chat-tools';
import { unfilledVariables } from './gateway/unfilled-variables';

/** Softens a finding to a note on a later release, which may read what Hermes 0.20 ignores. */
const onLaterRelease = (fault: Fault): Fault => ({
  ...fault,
  severity: 'note',
  message: sentences(fault.message, say('finding.gateway.later-release')),
});

/**
 * All faults of a profile's gateway settings. The order matters: of several for one setting only the first is kept, so
 * the root cause comes first.
 */
function faultsIn(profile: ReadProfile, profiles: readonly Profile[]): Fault[] {
  const { snapshot, name } = profile;
  // The profile is judged alone, so that its bots see only its own files.
  const bots = gatewaysOf([profile]).get(name)?.bots ?? [];
  const sharing = gatewaysOf(profiles)
    .get(name)
    ?.bots.find((bot) => bot.profile === profile);
  const withPeople = bots.filter(({ platform, setUp }) => setUp !== 'plugin' && !WITHOUT_PEOPLE.includes(platform));
  const ignored = ignoredSettings(snapshot, bots);
  const lists = withPeople.flatMap(idleLists);
  const isUnfilled = ({ message }: Fault) => message.id === 'finding.allow-list-ignored.reference';
  return [
    ...lists.filter(isUnfilled),
    ...unfilledVariables(snapshot, bots),
    ...failedStarts(snapshot, bots, sharing),
    ...(isAfterReleasesRun({ profile }) ? ignored.map(onLaterRelease) : ignored),
    ...lists,
    ...perChatTools(snapshot),
  ];
}

/**
 * The findings about the open profile's gateway settings. No draft changes them, so they are found once for each
 * reading of the profiles.
 */
const mistakesIn = memoByIdentity((profiles: readonly Profile[]): RawFinding[] => {
  const open = openProfileIn(profiles);
  if (!open) return [];
  const bySetting = new Map<string, RawFinding>();
  for (const { code, severity = 'warning', setting, message } of faultsIn(open, profiles)) {
    const { name, path, file, line } = setting;
    const place = path ? {} : { file: file === open.place.configPath ? undefined : file, line };
    if (!bySetting.has(name)) bySetting.set(name, { code, severity, at: path ?? [], item: name, ...place, message });
  }
  return [...idleRoutes(open.snapshot), ...bySetting.values()];
});

export const gateMistakes: Rule = ({ profiles }) => mistakesIn(profiles);
