import { limitKeysOf } from '../catalog/columns';
import { readPartKey } from '../catalog/parts';
import { isTruthy } from '../config/data';
import type { Sender, Step, WhoAnswer } from '../contract/access';
import { admissionOf, unreadIn, type Admission } from '../gates/admission';
import { gatewaysOf, isRead, type ReadProfile } from '../gates/gateways';
import type { Caller } from '../gates/lists';
import { SERVICE_WAYS } from '../gates/service-ways';
import { gatewaySetting, prefixOf, wordIn } from '../gates/settings';
import { no, step, unsure, yes } from '../gates/verdict';
import { recordFile, type WayIn } from '../gates/way';
import { waysIn } from '../gates/ways-in';
import { enforcementOn } from '../home/enforcement';
import type { Profile } from '../home/profiles';
import { offeredBy, type HomeSnapshot } from '../home/snapshot';
import { NO } from '../host/surroundings';
import { say, type Message } from '../messages';
import { resolutionFor } from '../powers/exposures';
import { hasSettings, type PartCaller } from '../resolve/fitting';
import { resolveCaller, type Resolution } from '../resolve/resolution';
import { NONE, overlaps } from '../resolve/tool-set';
import { listedNames } from '../views/cells';
import { gapMessage } from '../views/gaps';

export const howToAdmit = (platform: string): Message | undefined =>
  SERVICE_WAYS.has(platform) ? undefined : say('who.change', { name: `${prefixOf(platform)}_ALLOWED_USERS` });

function localAdmission(profiles: readonly Profile[], { platform, chat }: Sender): Admission | undefined {
  const profile = profiles.find(({ isOpen }) => isOpen);
  if (!profile || !isRead(profile) || profile.snapshot.saved.column(platform).writers !== 'user') return undefined;
  if (platform !== 'cron') return { ...yes(say('way.local')), profile };
  const file = recordFile(profile, 'cronJobs');
  return profile.snapshot.facts.unreadable?.includes('cronJobs')
    ? { ...unsure(say('gate.unreadable', { file }), { file }), profile }
    : no(say('who.no-job', { id: chat }), { file });
}

/** A job or a webhook route is named by the chat's id. */
const runIdIn = (chat: string) => /^webhook:(.*):[^:]*$/u.exec(chat)?.[1] ?? chat;

function runOf(profiles: readonly Profile[], { platform, chat, via }: Sender): WayIn | undefined {
  if (platform !== 'cron' && platform !== 'webhook') return undefined;
  const runs = waysIn(profiles, ({ snapshot }) => snapshot.saved).filter(
    (way) => way.platform === platform && way.id === runIdIn(chat),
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

/** A part's key stands for its platform, and says what it can about the chat. */
function onPlatform(sender: Sender): Sender {
  const { platform = sender.platform, kind, id } = readPartKey(sender.platform) ?? {};
  if (kind === 'groups') return { ...sender, platform, chatType: sender.chatType ?? 'group' };
  return { ...sender, platform, chat: kind === 'job' || kind === 'route' ? (id ?? '') : sender.chat };
}

/** By default the people in a thread share one session, and those in a group do not. */
function isShared(snapshot: HomeSnapshot, { chatType, thread }: Caller): boolean {
  const isPerUser = (key: string, byDefault: boolean) => {
    const setting = gatewaySetting(snapshot, `${key}_sessions_per_user`);
    return setting ? isTruthy(setting.value) && !NO.includes(wordIn(setting)) : byDefault;
  };
  return chatType !== 'dm' && !(isPerUser('group', true) && (!thread || isPerUser('thread', false)));
}

function partCaller(profiles: readonly Profile[], profile: ReadProfile, sender: Sender, caller?: Caller): PartCaller {
  const { platform, chat } = sender;
  if (platform === 'cron') return { platform, job: chat };
  if (platform === 'webhook') return { platform, route: runIdIn(chat) };
  const { snapshot } = gatewaysOf(profiles).get(profile.name)?.launch ?? profile;
  return caller ? { ...caller, user: caller.user || undefined, shared: isShared(snapshot, caller) } : { platform };
}

function toolsOf(snapshot: HomeSnapshot, resolution: Resolution): Pick<WhoAnswer, 'offered' | 'unknown'> {
  const { inventory } = snapshot.saved;
  const offered = offeredBy(snapshot, resolution);
  return {
    offered: listedNames(inventory, offered),
    unknown: inventory.rowsIn(offered).flatMap(({ name, standIn }) => (overlaps(standIn, offered) ? name : [])),
  };
}

function limitSteps(
  snapshot: HomeSnapshot,
  { column, selected, denied }: Resolution,
  parts: string[],
  caller: PartCaller,
): Step[] {
  const { gap } = enforcementOn(snapshot, snapshot.saved, parts[0] ?? column.platform);
  const isSharing = caller.shared && parts.includes(`${column.platform}/others`);
  return [
    ...parts.map((key) => step('info', say('who.part', { key }))),
    ...(isSharing ? [step('info', say('who.shared'))] : []),
    ...(gap && (selected & denied) !== NONE
      ? [step('unknown', say('path.unenforced', { why: gapMessage(snapshot, gap) }))]
      : []),
  ];
}

export function whoAnswer(profiles: readonly Profile[], asked: Sender): WhoAnswer {
  const sender = onPlatform(asked);
  const run = runOf(profiles, sender);
  const local = run ? runAdmission(run) : localAdmission(profiles, sender);
  const { passes, profile, steps, caller }: ReturnType<typeof admissionOf> = local ?? admissionOf(profiles, sender);
  const howToChange = profile && !local ? howToAdmit(sender.platform) : undefined;
  const answer = {
    admitted: passes,
    profile: profile?.name ?? null,
    offered: [],
    unknown: [],
    parts: [],
    steps,
    howToChange,
  };
  if (!profile || passes === false) return answer;
  if (!isRead(profile)) return passes ? { ...answer, steps: [...steps, ...(unreadIn(profile)?.steps ?? [])] } : answer;

  const { snapshot } = profile;
  const config = snapshot.saved;
  const fitted = partCaller(profiles, profile, sender, caller);
  const resolution = run ? resolutionFor(config, run) : resolveCaller(config, fitted);
  const parts = limitKeysOf(resolution.column).filter((key) => hasSettings(config, key));
  return {
    ...answer,
    ...toolsOf(snapshot, resolution),
    parts,
    steps: [...steps, ...limitSteps(snapshot, resolution, parts, fitted)],
  };
}
