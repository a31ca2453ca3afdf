import { partKey } from '../catalog/parts';
import type { AdmissionReason } from '../contract/access';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import { unreadIn } from './bot-state';
import { chatWays, type ConfigOf } from './chat-ways';
import { dashboardWays } from './dashboard-ways';
import { gatewaysOf, isRead, type Bot, type ReadProfile } from './gateways';
import { SERVICE_WAYS } from './service-ways';
import { step } from './verdict';
import { recordFile, type WayIn } from './way';

const within = (profile: Profile) => ({ profile, via: profile, commands: { kind: 'none' } }) as const;

const localWays = (profile: ReadProfile): WayIn[] =>
  profile.snapshot.saved.columns
    .filter(({ writers, parent, isUnattended }) => writers === 'user' && !parent && !isUnattended)
    .map(({ key }) => ({
      ...within(profile),
      kind: 'local',
      platform: key,
      column: key,
      who: 'local',
      steps: [step('pass', say('way.local'))],
    }));

function jobWays(profile: ReadProfile): WayIn[] {
  const place = { file: recordFile(profile, 'cronJobs') };
  return profile.snapshot.facts.cronJobs
    .filter(({ id }) => id)
    .map(({ id, name, isPaused, origin, hasScript, hasNoAgent }) => ({
      ...within(profile),
      kind: 'job',
      platform: 'cron',
      column: partKey({ platform: 'cron', kind: 'job', id }),
      madeOn: origin?.platform,
      bypass: hasScript ? 'script' : undefined,
      id,
      name,
      who: isPaused ? 'nobody' : 'local',
      steps: [
        isPaused ? step('fail', say('way.job.paused'), place) : step('pass', say('way.job'), place),
        ...(hasScript ? [step('info', say('way.job.script', { alone: String(Boolean(hasNoAgent)) }), place)] : []),
        ...(origin
          ? [step('info', say('way.job.origin', { platform: origin.platform, chat: origin.chat ?? '' }), place)]
          : []),
      ],
    }));
}

/** A row for each file that cannot be read, since it could hide a way in. */
function unreadWays(profile: Profile, bots: readonly Bot[]): WayIn[] {
  const { unreadable, legacy } = profile.records;
  const way = (why: AdmissionReason, platform = ''): WayIn => ({
    ...within(profile),
    kind: 'unreadable',
    platform,
    column: platform,
    id: why.file,
    who: 'unknown',
    steps: [why],
  });
  const records = (isRead(profile) && profile.snapshot.facts.unreadable) || [];
  const files = [
    ...unreadable.flatMap(({ kind, file }) => (kind === 'aliases' ? [] : file)),
    ...records.flatMap((record) => (record === 'chats' ? [] : recordFile(profile, record))),
  ];
  const withoutBot = legacy.filter(
    ({ platform, isEnabled }) => isEnabled && !bots.some((bot) => bot.platform === platform),
  );
  return [
    ...(unreadIn(profile)?.steps ?? []).map((why) => way(why)),
    ...files.map((file) => way(step('unknown', say('gate.unreadable', { file }), { file }))),
    ...withoutBot.map(({ file, platform }) =>
      way(step('unknown', say('gate.unmodelled', { setting: file }), { file }), platform),
    ),
  ];
}

/** The ways to the agent that one profile admits. A route may hand some of them to another profile. */
export function waysVia(profile: Profile, profiles: readonly Profile[], configOf: ConfigOf): WayIn[] {
  const bots = (gatewaysOf(profiles).get(profile.name)?.bots ?? []).filter((bot) => bot.profile === profile);
  const isFirst = profile === profiles[0];
  return [
    ...unreadWays(profile, bots),
    ...bots.flatMap((bot) => SERVICE_WAYS.get(bot.platform)?.(bot) ?? chatWays(bot, configOf)),
    ...(isRead(profile) ? [...jobWays(profile), ...localWays(profile), ...dashboardWays(profile, isFirst)] : []),
  ];
}

/** Every way to the agent, by the profile that admits it. */
export const waysIn = (profiles: readonly Profile[], configOf: ConfigOf): WayIn[] =>
  profiles.flatMap((profile) => waysVia(profile, profiles, configOf));
