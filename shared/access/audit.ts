// The rows of the Access table.
import { labelOfKey } from '../catalog/labels';
import { POWERS, type AccessEntry, type Audit, type PathView, type Power } from '../contract/access';
import { keyOf, titleOf, type WayIn } from '../gates/way';
import { enforcementOn } from '../home/enforcement';
import type { Profile } from '../home/profiles';
import { say, type Message } from '../messages';
import { isForOthers, type Exposure } from '../powers/exposures';
import { powersIn } from '../powers/paths';
import { skillMenuNote } from '../powers/skill-menus';
import { cellOf, conditionalCells } from './cells';
import { alarmOf, summaryOf } from './headline';
import { pathView } from './path-views';

const pathsTo = ({ paths }: Exposure, wanted: Power) => paths.filter(({ power }) => power === wanted);

export function pathViewOf(exposure: Exposure, power: Power): PathView | undefined {
  const [first, ...others] = pathsTo(exposure, power);
  return first && exposure.callerTools && pathView(exposure.callerTools, [first, ...others]);
}

function limitRemark({ way, callerTools }: Exposure): Message | undefined {
  if (!callerTools) return undefined;
  const { snapshot, config, resolution, arrival } = callerTools;
  if (arrival?.isGuest) return say(arrival.isGuarded ? 'remark.guests' : 'remark.unenforced');
  if (resolution.locks.length === 0) return undefined;
  return say(enforcementOn(snapshot, config, way.platform, 'lock').gap ? 'remark.unenforced' : 'remark.locked');
}

function profileRemark({ profile, via }: WayIn): Message {
  return profile === via
    ? say('remark.profile', { profile: profile.name })
    : say('remark.served', { profile: profile.name, via: via.name });
}

/** What other people see although they lack the power for it. With `memory` they reach the skills themselves. */
export function notesOn({ way, powers }: Exposure): Message[] {
  const isNews = way.caller !== undefined && isForOthers(way) && !powers.includes('memory');
  const note = isNews && skillMenuNote(way.via, way.platform);
  return note ? [note] : [];
}

export function entryOf(exposure: Exposure, hasProfiles: boolean): AccessEntry {
  const { way, powers, unjudged } = exposure;
  const { kind, platform, column, who, people, caller, route, madeOn } = way;
  const notes = notesOn(exposure);
  const remarks = [
    hasProfiles ? profileRemark(way) : undefined,
    madeOn === undefined ? undefined : say('remark.made-on', { platform: labelOfKey(madeOn) }),
    limitRemark(exposure),
    notes.length > 0 ? say('skill-menu.remark') : undefined,
  ];
  return {
    key: keyOf(way),
    kind,
    profile: way.profile.name,
    via: way.via.name,
    isInOpenProfile: way.profile.isOpen,
    platform,
    column,
    title: titleOf(way),
    sample: caller && {
      isGroup: caller.chatType !== 'dm',
      chat: way.id && !route?.guild ? caller.chat : route?.chat,
      guild: route?.guild,
    },
    remarks: remarks.flatMap((remark) => remark ?? []),
    notes,
    who,
    whoLabel: people ? say('audience.people', { count: people }) : say(`audience.${who}`),
    onlyOwners: way.onlyOwners === true,
    alarm: alarmOf(exposure),
    powers: (unjudged.length > 0 ? POWERS : powers).map((power) =>
      cellOf(exposure.callerTools, power, pathsTo(exposure, power)),
    ),
    conditional: conditionalCells(exposure),
    asks: powersIn(exposure.approvalPaths),
    unknown: unjudged,
  };
}

/** Two chats or jobs of one bot may have the same name. Their rows then show their ids too. */
function withDistinctTitles(entries: readonly AccessEntry[], exposures: readonly Exposure[]): AccessEntry[] {
  const lookOf = ({ title, profile, via }: AccessEntry) => JSON.stringify([title, profile, via]);
  const counts = new Map<string, number>();
  for (const look of entries.map(lookOf)) counts.set(look, (counts.get(look) ?? 0) + 1);
  return entries.map((entry, at) => {
    const { id, route } = exposures[at]!.way;
    const mark = id ?? route?.name;
    const isAmbiguous = counts.get(lookOf(entry)) !== 1 && mark !== undefined;
    return isAmbiguous ? { ...entry, title: say('way.title.with-id', { title: entry.title, id: mark }) } : entry;
  });
}

export function auditOf(exposures: readonly Exposure[], profiles: readonly Profile[], withPaths = false): Audit {
  const entries = exposures.map((exposure) => ({
    ...entryOf(exposure, profiles.length > 1),
    ...(withPaths && {
      admission: exposure.way.steps,
      paths: exposure.powers.flatMap((power) => pathViewOf(exposure, power) ?? []),
    }),
  }));
  const bots = exposures.flatMap(({ way: { platform, via, caller } }) =>
    caller ? { platform, label: labelOfKey(platform), via: via.name } : [],
  );
  return {
    ...summaryOf(exposures, profiles),
    entries: withDistinctTitles(entries, exposures),
    bots: [...new Map(bots.map((bot) => [`${bot.via} ${bot.platform}`, bot])).values()],
  };
}
