// What `audit --forbid` judges: every way in for anyone but an owner or a local caller.
import type { Forbidding, ForbiddenAudit } from '../contract/access';
import { isRead } from '../gates/gateways';
import type { Profile } from '../home/profiles';
import { snapshotOf, type HomeSnapshot } from '../home/snapshot';
import { exposureOf, exposuresIn, isForOthers, otherWorkers } from '../powers/exposures';
import { imaginedWays } from '../powers/imagined';
import { NONE } from '../resolve/tool-set';
import { auditOf } from './audit';

/**
 * A snapshot for `--settings-only`. A clone has neither the plugin's files nor the keys that tools need, so both are
 * taken to be there.
 */
function bySettingsAlone(snapshot: HomeSnapshot): HomeSnapshot {
  const plugin = { state: 'current', loaded: true, folder: snapshot.facts.plugin.folder } as const;
  return { ...snapshotOf({ ...snapshot, facts: { ...snapshot.facts, plugin } }), outOfReach: () => NONE };
}

export function forbiddenAudit(
  read: readonly Profile[],
  { powers, platforms, settingsOnly }: Forbidding,
): ForbiddenAudit {
  const profiles = read.map((each) =>
    settingsOnly && isRead(each) ? { ...each, snapshot: bySettingsAlone(each.snapshot) } : each,
  );
  const draftedProfiles = { profiles };
  const workers = otherWorkers(draftedProfiles);
  const imagined = profiles
    .filter(isRead)
    .flatMap((profile) => platforms.flatMap((platform) => imaginedWays(draftedProfiles, profile, platform)));
  // A named platform's real ways are left out, because its imagined ones, open to anyone, cover whoever gets in today.
  const real = exposuresIn(
    draftedProfiles,
    ({ kind, platform }) => kind !== 'platform' || !platforms.includes(platform),
  );
  const exposures = [...imagined.map((way) => exposureOf(draftedProfiles, way, workers)), ...real];

  const judged = exposures.filter(({ way }) => way.who !== 'local' && way.who !== 'nobody');
  const failing = judged.filter(
    (exposure) =>
      isForOthers(exposure.way) &&
      (exposure.unjudged.length > 0 || exposure.powers.some((power) => powers.includes(power))),
  );
  const { entries } = auditOf(exposures, profiles, true);
  const isFailing = new Set(failing);
  return { entries, judged: judged.length, failing: entries.filter((_, at) => isFailing.has(exposures[at]!)) };
}
