import { nameLabels, labelOfKey } from '../catalog/labels';
import { POWERS, WHO, type AccessEntry, type Audit, type PathView, type Power } from '../contract/access';
import { keyOf, titleOf } from '../gates/way';
import { enforcementOn } from '../home/enforcement';
import { say, type Message } from '../messages';
import { deedOf } from '../powers/deeds';
import { isForStrangers, type Exposure } from '../powers/exposures';
import { cellLabel, pathView } from './path-views';

const pathsTo = ({ paths }: Exposure, wanted: Power) => paths.filter(({ power }) => power === wanted);

export function pathViewOf(exposure: Exposure, power: Power): PathView | undefined {
  const [first, ...others] = pathsTo(exposure, power);
  return first && exposure.standing && pathView(exposure.standing, [first, ...others]);
}

function remarksOn({ way, standing }: Exposure, hasProfiles: boolean): Message[] {
  const { profile, via, madeOn } = way;
  const isLocked = standing && standing.resolution.locks.length > 0;
  const gap = isLocked && enforcementOn(standing.snapshot, standing.config, way.platform, 'lock').gap;
  const namesProfile = profile !== via || (hasProfiles && !profile.isOpen);
  return [
    ...(namesProfile ? [say(profile === via ? 'remark.profile' : 'remark.served', { profile: profile.name })] : []),
    ...(madeOn ? [say('remark.made-on', { platform: labelOfKey(madeOn) })] : []),
    ...(isLocked ? [say(gap ? 'remark.unenforced' : 'remark.locked')] : []),
  ];
}

function alarmOf({ way, powers, unjudged }: Exposure): AccessEntry['alarm'] {
  if (!isForStrangers(way) || powers.length + unjudged.length === 0) return undefined;
  return way.who === 'group' ? 'warning' : 'danger';
}

export function entryOf(exposure: Exposure, hasProfiles: boolean): AccessEntry {
  const { way, standing, powers, unjudged } = exposure;
  const { kind, platform, column, who, people, caller, route } = way;
  return {
    key: keyOf(way),
    kind,
    profile: way.profile.name,
    via: way.via.name,
    isOpen: way.profile.isOpen,
    platform,
    column,
    title: titleOf(way),
    columnTitle: column === platform ? labelOfKey(platform) : titleOf(way),
    sample: caller && {
      isGroup: caller.chatType !== 'dm',
      chat: way.id && !route?.guild ? caller.chat : route?.chat,
      guild: route?.guild,
    },
    remarks: remarksOn(exposure, hasProfiles),
    who,
    whoLabel: people ? say('audience.people', { count: people }) : say(`audience.${who}`),
    alarm: alarmOf(exposure),
    powers: (unjudged.length > 0 ? POWERS : powers).map((power) => ({
      power,
      label:
        standing && powers.includes(power) ? cellLabel(standing, power, pathsTo(exposure, power)) : say('cell.unknown'),
    })),
    unknown: unjudged,
  };
}

const badness = ({ way, powers: [worst] }: Exposure): number =>
  WHO.indexOf(way.who) * (POWERS.length + 1) + (worst ? POWERS.indexOf(worst) : POWERS.length);

function headlineOf(exposure: Exposure): Message {
  const {
    way,
    powers: [power],
  } = exposure;
  const title = titleOf(way);
  if (!exposure.standing) return say('headline.unread', { profile: way.profile.name });
  if (!power) return say('headline.unsure', { title, toolsets: nameLabels(exposure.unjudged) });
  return say('headline.open', { who: way.who, title, deed: deedOf(exposure.paths, power) });
}

export function auditOf(exposures: readonly Exposure[], hasProfiles: boolean, withPaths = false): Audit {
  const alarming = exposures.filter(alarmOf);
  const [worst] = alarming.toSorted((a, b) => badness(a) - badness(b));
  const ways = exposures.map(({ way }) => way);
  const harmless = ways.filter(isForStrangers).length - alarming.length;
  // A profile's local platforms count as one, as the table shows them.
  const limited = new Set(
    ways.filter((way) => !isForStrangers(way)).map((way) => (way.kind === 'local' ? way.profile : way)),
  ).size;
  const bots = ways.flatMap(({ platform, via, caller }) =>
    caller ? { platform, label: labelOfKey(platform), via: via.name } : [],
  );
  return {
    entries: exposures.map((exposure) => ({
      ...entryOf(exposure, hasProfiles),
      ...(withPaths && {
        admission: exposure.way.steps,
        paths: exposure.powers.flatMap((power) => pathViewOf(exposure, power) ?? []),
      }),
    })),
    headline: worst ? headlineOf(worst) : say(harmless > 0 ? 'headline.harmless' : 'headline.limited'),
    rest: worst && say('headline.rest', { more: alarming.length - 1, harmless, limited }),
    worst: worst && keyOf(worst.way),
    bots: [...new Map(bots.map((bot) => [`${bot.via} ${bot.platform}`, bot])).values()],
  };
}
