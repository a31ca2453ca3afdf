// The sentences above the Access table, and the one count that the tab, the panel and the marked rows share.
import { nameLabels } from '../catalog/labels';
import { POWERS, WHO, type AccessEntry, type Audit } from '../contract/access';
import { restsOnFilesAlone } from '../gates/gateways';
import { keyOf, titleOf, type WayIn } from '../gates/way';
import type { Profile } from '../home/profiles';
import { say, sentences, type Message } from '../messages';
import { deedOf } from '../powers/deeds';
import { isForOthers, isForStrangers, type Exposure } from '../powers/exposures';

const hasAnyPower = ({ powers, unjudged }: Exposure): boolean => powers.length + unjudged.length > 0;

export function alarmOf(exposure: Exposure): AccessEntry['alarm'] {
  if (!isForStrangers(exposure.way) || !hasAnyPower(exposure)) return undefined;
  return exposure.way.who === 'group' ? 'warning' : 'danger';
}

/** Lower is worse: first by who gets in, then by what they can do. */
const rankOf = ({ way, powers: [worst] }: Exposure): number =>
  WHO.indexOf(way.who) * (POWERS.length + 1) + (worst ? POWERS.indexOf(worst) : POWERS.length);

/** A way's title, with its profile where that is not the open one. */
const titleWithProfile = (way: WayIn): Message =>
  way.profile.isOpen ? titleOf(way) : say('way.title.in-profile', { title: titleOf(way), profile: way.profile.name });

/** As in "Anyone on Discord can run commands on this machine." */
function worstCaseOf({ way, callerTools, paths, powers: [power], unjudged }: Exposure): Message {
  if (!callerTools) return say('headline.unread', { profile: way.profile.name });
  const deed = power ? deedOf(paths, power) : say('deed.unjudged', { toolsets: nameLabels(unjudged) });
  return say('headline.open', { who: way.who, count: way.people ?? 0, title: titleWithProfile(way), deed });
}

export function summaryOf(
  exposures: readonly Exposure[],
  profiles: readonly Profile[],
): Pick<Audit, 'headline' | 'rest' | 'worst' | 'tone' | 'openWays'> {
  const reachable = exposures.filter((exposure) => isForOthers(exposure.way) && hasAnyPower(exposure));
  const [worst] = reachable.toSorted((a, b) => rankOf(a) - rankOf(b));
  const openWays = reachable.filter(alarmOf).length;
  const basis = restsOnFilesAlone(profiles) ? say('headline.files-alone') : undefined;
  if (!worst) {
    const admitsOthers = exposures.some(({ way }) => isForOthers(way));
    return {
      headline: say(admitsOthers ? 'headline.harmless' : 'headline.only-you'),
      rest: basis,
      tone: 'good',
      openWays,
    };
  }
  return {
    headline: worstCaseOf(worst),
    rest: sentences(say('headline.rest', { count: openWays }), basis),
    worst: keyOf(worst.way),
    tone: alarmOf(worst) ?? 'info',
    openWays,
  };
}
