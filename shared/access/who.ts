import { labelOfKey, nameLabels } from '../catalog/labels';
import { partKey, partKindsOf, readPartKey } from '../catalog/parts';
import { isTruthy } from '../config/data';
import { LOGIN_COLUMNS, POWERS, type Sender, type AdmissionReason, type WhoAnswer } from '../contract/access';
import { admissionOf, unreadIn, type Addressed, type Admission } from '../gates/admission';
import { howToAdmit } from '../gates/advice';
import { commandsFor } from '../gates/commands';
import { isRead, type ReadProfile } from '../gates/gateways';
import type { Caller } from '../gates/lists';
import { countsAsOwner } from '../gates/senders';
import { gatewaySetting, wordIn } from '../gates/settings';
import { no, step, unsure, yes } from '../gates/verdict';
import { recordFile, type WayIn } from '../gates/way';
import { waysIn } from '../gates/ways-in';
import { enforcementOn } from '../home/enforcement';
import type { Profile } from '../home/profiles';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import { NO } from '../host/surroundings';
import { say } from '../messages';
import { foldersFor } from '../powers/conditions';
import { exposureOf, otherWorkers } from '../powers/exposures';
import { powersIn } from '../powers/paths';
import { configIn, type DraftedProfiles } from '../powers/drafted-profiles';
import type { CallerTools } from '../powers/caller-tools';
import { hasSettings } from '../resolve/fitting';
import type { Resolution } from '../resolve/resolution';
import { NONE, overlaps } from '../resolve/tool-set';
import { listedNames } from '../views/cells';
import { gapMessage } from '../views/gaps';
import { namesOf } from './path-views';
import { notesOn } from './audit';

function localAdmission(profiles: readonly Profile[], { platform, chat }: Sender): Admission | undefined {
  const profile = profiles.find(({ isOpen }) => isOpen);
  if (!profile || !isRead(profile) || profile.snapshot.saved.column(platform).writers !== 'user') return undefined;
  if (platform !== 'cron') return { ...yes(say('way.local')), profile };
  const file = recordFile(profile, 'cronJobs');
  return profile.snapshot.facts.unreadable?.includes('cronJobs')
    ? { ...unsure(say('gate.unreadable', { file }), { file }), profile }
    : no(say('who.no-job', { id: chat }), { file });
}

/** The job's id or the webhook route's name in a chat's id. A route's chat is called `webhook:<route>:<delivery>`. */
const runIdIn = (chat: string) => /^webhook:(.*):[^:]*$/u.exec(chat)?.[1] ?? chat;

/** The row of Access that stands for a job, a webhook route or a login, where there are no senders to tell apart. */
function runOf(draftedProfiles: DraftedProfiles, { platform, chat, via }: Sender): WayIn | undefined {
  const isLogin = LOGIN_COLUMNS.includes(platform);
  if (platform !== 'cron' && platform !== 'webhook' && !isLogin) return undefined;
  const runs = waysIn(draftedProfiles.profiles, (profile) => configIn(draftedProfiles, profile)).filter(
    (way) => way.platform === platform && (isLogin || way.id === runIdIn(chat)),
  );
  return (
    runs.find((way) => (via === undefined ? way.via.isOpen : way.via.name === via)) ??
    runs.find((way) => way.profile.isOpen)
  );
}

const runAdmission = ({ who, profile, steps }: WayIn): Admission => ({
  passes: who === 'unknown' ? null : who !== 'nobody',
  profile,
  steps,
});

/** Turns a sender whose `platform` is a part's key, such as `telegram/groups`, into one on the platform itself. */
function onPlatform(sender: Sender): Sender {
  const { platform = sender.platform, kind, id } = readPartKey(sender.platform) ?? {};
  if (kind === 'groups') return { ...sender, platform, chatType: sender.chatType ?? 'group' };
  return { ...sender, platform, chat: kind === 'job' || kind === 'route' ? (id ?? '') : sender.chat };
}

/** Whether a caller shares a session with others. By default the people in a thread do, and those in a group do not. */
function isShared(snapshot: HomeSnapshot, { chatType, thread }: Caller): boolean {
  const isPerUser = (key: string, byDefault: boolean) => {
    const setting = gatewaySetting(snapshot, `${key}_sessions_per_user`);
    return setting ? isTruthy(setting.value) && !NO.includes(wordIn(setting)) : byDefault;
  };
  return chatType !== 'dm' && !(isPerUser('group', true) && (!thread || isPerUser('thread', false)));
}

/** One sender as a way in of their own, so that `who` and `audit` judge them by the same code. */
function wayOfSender(
  draftedProfiles: DraftedProfiles,
  profile: ReadProfile,
  sender: Sender,
  { bot, caller }: Addressed,
): WayIn {
  const { platform, chat, user } = sender;
  const way = { platform, profile, via: bot?.profile ?? profile, commands: { kind: 'none' }, steps: [] } as const;
  const [kind] = partKindsOf(platform);
  if (kind !== 'groups') {
    const column = kind && chat ? partKey({ platform, kind, id: runIdIn(chat) }) : platform;
    return { ...way, kind: 'service', who: 'unknown', column };
  }
  // Nothing is known of a sender whose bot cannot be read, so every part of the platform fits.
  if (!bot || !caller) return { ...way, kind: 'chat', who: 'unknown', column: platform, caller: { platform } };
  const { snapshot: launch } = bot.gateway.launch;
  const audience = { who: 'listed', people: [user] } as const;
  return {
    ...way,
    kind: 'chat',
    who: 'listed',
    column: platform,
    caller: { ...caller, user: user || undefined, shared: isShared(launch, caller) },
    onlyOwners: countsAsOwner(bot, configIn(draftedProfiles, profile), user),
    commands: commandsFor(launch, platform, caller.chatType === 'dm' ? 'dm' : 'groups', audience),
  };
}

function toolsOf(snapshot: HomeSnapshot, resolution: Resolution): Pick<WhoAnswer, 'offered' | 'unknown'> {
  const { inventory } = snapshot.saved;
  const offered = offeredBy(snapshot, resolution);
  return {
    offered: listedNames(inventory, offered),
    unknown: inventory.rowsIn(offered).flatMap(({ name, standIn }) => (overlaps(standIn, offered) ? name : [])),
  };
}

function conditionSteps(callerTools: CallerTools): AdmissionReason[] {
  const { needingApproval, folders } = callerTools;
  const named = (some: readonly string[]) => (some.length > 0 ? nameLabels(some) : say('who.no-folder'));
  return [
    ...(needingApproval === NONE ? [] : [say('who.asks', { tools: namesOf(callerTools, needingApproval) })]),
    ...(folders ? [say('who.folders', { read: named(foldersFor(folders, 'read')), write: named(folders.write) })] : []),
  ].map((message) => step('info', message));
}

function limitSteps(
  { snapshot, config, resolution, arrival }: CallerTools,
  parts: string[],
  { caller }: WayIn,
): AdmissionReason[] {
  const { column, selected, denied } = resolution;
  const { gap } = enforcementOn(snapshot, config, parts[0] ?? column.platform, arrival?.isGuest ? 'guests' : undefined);
  const isSharing = caller?.shared && parts.includes(`${column.platform}/others`);
  const isUnenforced = gap && (arrival?.isGuest || (selected & denied) !== NONE);
  return [
    ...parts.map((key) => step('info', say('who.part', { title: labelOfKey(key), key }))),
    ...(isSharing ? [step('info', say('who.shared'))] : []),
    ...(arrival?.isGuarded ? [step('info', say('who.guest'))] : []),
    ...(isUnenforced ? [step('unknown', say('path.unenforced', { why: gapMessage(snapshot, gap) }))] : []),
  ];
}

export function whoAnswer(draftedProfiles: DraftedProfiles, typed: Sender): WhoAnswer {
  const { profiles } = draftedProfiles;
  const sender = onPlatform(typed);
  const run = runOf(draftedProfiles, sender);
  const local = run ? runAdmission(run) : localAdmission(profiles, sender);
  const admission: Admission & Addressed = local ?? admissionOf(profiles, sender);
  const { passes, profile, steps } = admission;
  const answer = {
    admitted: passes,
    profile: profile?.name ?? null,
    offered: [],
    unknown: [],
    parts: [],
    guest: false,
    powers: [],
    asks: [],
    approval: [],
    steps,
    howToChange: profile && !local ? howToAdmit(sender.platform) : undefined,
  };
  if (!profile || passes === false) return answer;
  if (!isRead(profile))
    return { ...answer, powers: POWERS, steps: [...steps, ...((passes && unreadIn(profile)?.steps) || [])] };

  const way = run ?? wayOfSender(draftedProfiles, profile, sender, admission);
  const exposure = exposureOf(draftedProfiles, way, otherWorkers(draftedProfiles));
  const { callerTools, powers, unjudged, approvalPaths } = exposure;
  if (!callerTools || way.bypass === 'owner') return { ...answer, powers };
  const parts = callerTools.resolution.limitKeys.filter((key) => hasSettings(callerTools.config, key));
  return {
    ...answer,
    ...toolsOf(profile.snapshot, callerTools.resolution),
    parts,
    guest: callerTools.arrival?.isGuest ?? false,
    powers: unjudged.length > 0 ? POWERS : powers,
    asks: powersIn(approvalPaths),
    approval: listedNames(callerTools.config.inventory, callerTools.needingApproval),
    folders: callerTools.folders,
    steps: [
      ...steps,
      ...limitSteps(callerTools, parts, way),
      ...conditionSteps(callerTools),
      ...notesOn(exposure).map((note) => step('info', note)),
    ],
  };
}
