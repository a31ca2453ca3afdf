import { partKey } from '../catalog/parts';
import type { Step } from '../contract/access';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import { unreadIn } from './admission';
import { chatWays, type ConfigOf } from './chat-ways';
import { gatewaysOf, isRead, type Bot, type ReadProfile } from './gateways';
import { SERVICE_WAYS } from './service-ways';
import { step } from './verdict';
import type { WayIn } from './way';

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

const jobWays = (profile: Profile): WayIn[] =>
  profile.records.jobs.map(({ id, name, enabled, origin, file }) => ({
    ...within(profile),
    kind: 'job',
    platform: 'cron',
    column: partKey({ platform: 'cron', kind: 'job', id }),
    madeOn: origin?.platform,
    id,
    name: name || undefined,
    who: enabled ? 'local' : 'nobody',
    steps: [
      enabled ? step('pass', say('way.job'), { file }) : step('fail', say('way.job.paused'), { file }),
      ...(origin
        ? [step('info', say('way.job.origin', { platform: origin.platform, chat: origin.chat ?? '' }), { file })]
        : []),
    ],
  }));

/** What could hide a way in. */
function unreadWays(profile: Profile, bots: readonly Bot[]): WayIn[] {
  const { unreadable, legacy } = profile.records;
  const way = (why: Step, platform = ''): WayIn => ({
    ...within(profile),
    kind: 'unreadable',
    platform,
    column: platform,
    id: why.file,
    who: 'unknown',
    steps: [why],
  });
  const files = unreadable.filter(({ kind }) => kind !== 'aliases');
  const unseen = legacy.filter(({ platform }) => !bots.some((bot) => bot.platform === platform));
  return [
    ...(unreadIn(profile)?.steps ?? []).map((why) => way(why)),
    ...files.map(({ file }) => way(step('unknown', say('gate.unreadable', { file }), { file }))),
    ...unseen.map(({ file, platform }) =>
      way(step('unknown', say('gate.unmodelled', { setting: file }), { file }), platform),
    ),
  ];
}

/** Every way to the agent, by the profile that admits it. */
export const waysIn = (profiles: readonly Profile[], configOf: ConfigOf): WayIn[] =>
  profiles.flatMap((profile) => {
    const bots = (gatewaysOf(profiles).get(profile.name)?.bots ?? []).filter((bot) => bot.profile === profile);
    return [
      ...unreadWays(profile, bots),
      ...bots.flatMap((bot) => SERVICE_WAYS.get(bot.platform)?.(bot) ?? chatWays(bot, configOf)),
      ...jobWays(profile),
      ...(isRead(profile) ? localWays(profile) : []),
    ];
  });
