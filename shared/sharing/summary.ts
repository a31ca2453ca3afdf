// The last line of "Share this bot": what only the owners can do. It rests on the same model as Access.
import { nameLabels } from '../catalog/labels';
import { POWERS, type Power } from '../contract/access';
import type { Sharing } from '../contract/sharing';
import type { ReadProfile } from '../gates/gateways';
import { enforcementOn, type EnforcementGap } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences, type Message } from '../messages';
import { deedsOf } from '../powers/deeds';
import { configIn, type DraftedProfiles } from '../powers/drafted-profiles';
import { exposureOf, exposuresIn, isForOthers, otherWorkers, type Exposure } from '../powers/exposures';
import { imaginedWays } from '../powers/imagined';
import type { ResolvedConfig } from '../resolve/installation';
import { gapMessage } from '../views/gaps';

/** The powers of which the line says that only owners have them. The dialog's rows already show who has the others. */
const PRIVATE_POWERS = ['shell', 'settings', 'memory', 'past-chats'] as const satisfies readonly Power[];

/**
 * Each list and everyone else are judged as if the bot admitted them, since it may tomorrow. A chat that is routed to
 * another profile has that profile's tools, so it is judged as it is.
 */
function guestExposures(
  profiles: DraftedProfiles,
  profile: ReadProfile,
  platform: string,
  assumesPlugin: boolean,
): Exposure[] {
  const assuming = { ...profiles, assumesPlugin };
  const workers = otherWorkers(assuming);
  const own = imaginedWays(assuming, profile, platform).map((way) => exposureOf(assuming, way, workers));
  const routed = exposuresIn(
    profiles,
    (way) => way.platform === platform && way.via.isOpen && !way.profile.isOpen && isForOthers(way),
    [profile],
  );
  return [...own, ...routed];
}

function linesAbout(exposures: readonly Exposure[]): { kept?: Message; given: Message[] } {
  const unjudged = [...new Set(exposures.flatMap((each) => each.unjudged))];
  const paths = exposures.flatMap((each) => each.paths);
  const powers = POWERS.filter((power) => exposures.some((each) => each.powers.includes(power)));
  const withApproval = exposures.flatMap(({ approvalPaths }) => approvalPaths.map(({ power }) => power));
  const kept = PRIVATE_POWERS.filter((power) => !powers.includes(power) && !withApproval.includes(power));
  const routedTo = exposures.flatMap(({ way, powers: own }) =>
    own.length > 0 && !way.profile.isOpen ? way.profile.name : [],
  );
  const given = [
    ...(powers.length > 0 ? [say('share.summary.others-can', { deeds: deedsOf(paths, powers) })] : []),
    ...(routedTo.length > 0 ? [say('share.summary.routed', { profiles: [...new Set(routedTo)] })] : []),
    ...(unjudged.length > 0 ? [say('share.summary.unjudged', { toolsets: nameLabels(unjudged) })] : []),
  ];
  if (unjudged.length > 0 || kept.length === 0) return { given };
  return { kept: say('share.summary.only-you', { deeds: kept.map((power) => say(`share.deed.${power}`)) }), given };
}

/** Why the plugin would not hold guests to their limits even once the plan is saved and the gateway restarted. */
function lastingGap(snapshot: HomeSnapshot, config: ResolvedConfig, platform: string): EnforcementGap | undefined {
  const restarted = { ...snapshot, facts: { ...snapshot.facts, plugin: { ...snapshot.facts.plugin, processes: [] } } };
  return enforcementOn(restarted, config, platform, 'guests').gap;
}

export function summaryOf(profiles: DraftedProfiles, profile: ReadProfile, platform: string): Sharing['summary'] {
  const { snapshot } = profile;
  const config = configIn(profiles, profile);
  const gap = lastingGap(snapshot, config, platform);
  const needsRestart = enforcementOn(snapshot, config, platform, 'guests').gap !== undefined;
  const { kept, given } = linesAbout(guestExposures(profiles, profile, platform, !gap));
  const [first = say('share.summary.asks'), ...rest] = [
    ...(kept ? [kept] : []),
    ...given,
    ...(gap ? [gapMessage(snapshot, gap)] : kept && needsRestart ? [say('share.summary.after-restart')] : []),
  ];
  return { tone: kept && given.length === 0 && !gap ? 'good' : 'warning', message: sentences(first, ...rest) };
}
