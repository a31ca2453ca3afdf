import { knownPeople } from '../gates/known-people';
import { columnLabels, nameOfPart, verbatim } from '../catalog/labels';
import { tellsPeopleApart } from '../catalog/parts';
import { limitUnder } from '../config/limit-kinds';
import { peopleOn } from '../config/people';
import { ownersOf } from '../config/settings';
import type { KnownPerson } from '../contract/access';
import type { GuestColumn, Sharing, SharingApi, SharingRow } from '../contract/sharing';
import { howToAdmit } from '../gates/advice';
import { botServing, openProfileIn, type ReadProfile } from '../gates/gateways';
import { soleListedPerson } from '../gates/senders';
import type { Home } from '../home/home';
import { plannerOf, profilesOnceUpdated } from '../home/planning';
import type { Profile } from '../home/profiles';
import { say, sentences, type Message } from '../messages';
import { skillMenuNote } from '../powers/skill-menus';
import type { ResolvedConfig } from '../resolve/installation';
import { foldersOf, foldersOn, hasGuests } from '../resolve/limits';
import { covers } from '../resolve/tool-set';
import { abilitiesOn, cellOf, REMINDERS, type Ability } from './abilities';
import { audiencesOf, whoElseMayWrite } from './admission';
import { planSharing, type SharingQuestion } from './intents';
import { summaryOf } from './summary';

function guestColumn(config: ResolvedConfig, key: string, abilities: readonly Ability[]): GuestColumn {
  const { part } = config.column(key);
  const ownFolders = limitUnder(config.data, 'folders', key);
  return {
    key,
    label: part ? say('part.name', { kind: part.kind, name: nameOfPart(part) }) : verbatim(key),
    cells: abilities.map((ability) => cellOf(config, key, ability)),
    folders: foldersOn(config, config.on(key)),
    ownFolders: ownFolders && foldersOf(ownFolders),
  };
}

/** Names the limits of groups and single chats, which hold besides and which the dialog does not show. */
function furtherLimits(config: ResolvedConfig, platform: string): Message[] {
  const limited = config.parts
    .map(config.column)
    .filter(({ part }) => part?.platform === platform && (part.kind === 'groups' || part.kind === 'chat'));
  return limited.length > 0 ? [say('share.further-limits', { columns: columnLabels(limited) })] : [];
}

function sharingOf(profiles: readonly Profile[], open: ReadProfile, question: SharingQuestion): Sharing {
  const { platform, draft, choices } = question;
  const planner = plannerOf(open.snapshot);
  const start = planner(draft).after;
  const bot = botServing(profiles, open, platform);
  const named = ownersOf(start.data, platform);
  const sole = bot && soleListedPerson(bot);
  const abilities = abilitiesOn(start, platform);
  const wanted = choices.owners ?? (named.length === 0 && sole ? [sole] : named);
  const { plan, columns, intents, problems } = planSharing(planner, question, wanted, abilities);
  const config = plan.after;

  const known = knownPeople(profiles, platform);
  const personOf = (id: string): KnownPerson => known.find((each) => each.id === id) ?? { id };
  const owners = ownersOf(config.data, platform);
  const lists = peopleOn(config.data, platform);
  const people = [...owners, ...lists.flatMap(({ ids }) => ids)];
  const audiences = bot ? audiencesOf(bot) : [];
  const shutOut = bot ? people.filter((id) => !audiences.some(({ admits }) => admits(id))).map(personOf) : [];

  const guests = columns.map((key): GuestColumn => {
    const column = guestColumn(config, key, abilities);
    if (config.column(key).part?.kind === 'people')
      return { ...column, people: (lists.find((list) => list.key === key)?.ids ?? []).map(personOf) };
    return { ...column, remark: bot ? whoElseMayWrite(audiences, people) : say('share.others.no-bot') };
  });

  const areAllGuests = columns.every((key) => hasGuests(config, config.on(key)));
  function rowOf({ tools, isCommon, remark, ...row }: Ability, at: number): SharingRow {
    const isInUse = guests.some(({ key, cells }) => cells[at]?.level !== 'no' || choices.guests[key]?.levels?.[row.id]);
    const remarks = [
      ...(remark ? [remark] : []),
      ...(row.id === REMINDERS && areAllGuests ? [say('share.row.own-only')] : []),
      ...(covers(open.snapshot.outOfReach(platform), tools) ? [say('share.row.not-set-up')] : []),
    ];
    return { ...row, remarks, isMain: isCommon || isInUse };
  }

  const drafted = { profiles: profilesOnceUpdated(profiles, plan), drafted: config };
  const skillMenu = skillMenuNote(bot?.profile ?? open, platform);
  const names = shutOut.map(({ id, name }) => name ?? id);
  return {
    owners: owners.map(personOf),
    rows: abilities.map(rowOf),
    guests,
    summary: summaryOf(drafted, openProfileIn(drafted.profiles) ?? open, platform),
    problems: [...problems, ...(names.length > 0 ? [say('share.not-admitted', { names })] : [])],
    notes: [
      sentences(say('share.admission'), howToAdmit(platform, 'sharing')),
      ...furtherLimits(config, platform),
      ...(skillMenu ? [skillMenu] : []),
    ],
    intents,
  };
}

export const sharingService = (home: Home): SharingApi => ({
  async sharing(question) {
    const profiles = await home.answer(home.profilesAround);
    const open = profiles && openProfileIn(profiles);
    const isChat = open?.snapshot.saved.platforms.includes(question.platform) && tellsPeopleApart(question.platform);
    return profiles && open && isChat ? sharingOf(profiles, open, question) : null;
  },
});
