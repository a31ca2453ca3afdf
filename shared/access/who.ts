import { isTruthy } from '../config/data';
import type { Sender, Step, WhoAnswer } from '../contract/access';
import { admissionOf, unreadIn, type Admission } from '../gates/admission';
import { gatewaysOf, isRead, type ReadProfile } from '../gates/gateways';
import type { Caller } from '../gates/lists';
import { SERVICE_WAYS } from '../gates/service-ways';
import { gatewaySetting, prefixOf, wordIn } from '../gates/settings';
import { step, yes } from '../gates/verdict';
import { enforcementOn } from '../home/enforcement';
import type { Profile } from '../home/profiles';
import { offeredBy, type HomeSnapshot } from '../home/snapshot';
import { NO } from '../host/surroundings';
import { say, type Message } from '../messages';
import { fittingParts, type PartCaller } from '../resolve/fitting';
import { resolveCaller, type Resolution } from '../resolve/resolution';
import { NONE, overlaps } from '../resolve/tool-set';
import { gapMessage } from '../views/gaps';

export const howToAdmit = (platform: string): Message | undefined =>
  SERVICE_WAYS.has(platform) ? undefined : say('who.change', { name: `${prefixOf(platform)}_ALLOWED_USERS` });

function localAdmission(profiles: readonly Profile[], platform: string): Admission | undefined {
  const profile = profiles.find(({ isOpen }) => isOpen);
  const isLocal = profile && isRead(profile) && profile.snapshot.saved.column(platform).writers === 'user';
  return isLocal ? { ...yes(say('way.local')), profile } : undefined;
}

/** By default the people in a thread share one session, and those in a group do not. */
function isShared(snapshot: HomeSnapshot, { chatType, thread }: Caller): boolean {
  const isPerUser = (key: string, byDefault: boolean) => {
    const setting = gatewaySetting(snapshot, `${key}_sessions_per_user`);
    return setting ? isTruthy(setting.value) && !NO.includes(wordIn(setting)) : byDefault;
  };
  return chatType !== 'dm' && !(isPerUser('group', true) && (!thread || isPerUser('thread', false)));
}

/** For a job or a webhook route, the chat's id names it. */
function partCaller(profiles: readonly Profile[], profile: ReadProfile, sender: Sender, caller?: Caller): PartCaller {
  const { platform, chat } = sender;
  if (platform === 'cron') return { platform, job: chat };
  if (platform === 'webhook') return { platform, route: /^webhook:(.*):[^:]*$/u.exec(chat)?.[1] ?? chat };
  const { snapshot } = gatewaysOf(profiles).get(profile.name)?.launch ?? profile;
  return caller ? { ...caller, user: caller.user || undefined, shared: isShared(snapshot, caller) } : { platform };
}

function toolsOf(snapshot: HomeSnapshot, resolution: Resolution): Pick<WhoAnswer, 'offered' | 'unknown'> {
  const { inventory } = snapshot.saved;
  const offered = offeredBy(snapshot, resolution);
  return {
    offered: inventory
      .toolsIn(offered)
      .flatMap(({ name, evidence }) => (evidence === 'listed' ? name : []))
      .toSorted(),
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

export function whoAnswer(profiles: readonly Profile[], sender: Sender): WhoAnswer {
  const local = localAdmission(profiles, sender.platform);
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
  const run = config.columns.find(
    ({ part }) => part?.platform === sender.platform && part.id === (fitted.job ?? fitted.route ?? ''),
  );
  const resolution = run ? config.on(run.key) : resolveCaller(config, fitted);
  const parts = fittingParts(config, fitted);
  return {
    ...answer,
    ...toolsOf(snapshot, resolution),
    parts,
    steps: [...steps, ...limitSteps(snapshot, resolution, parts, fitted)],
  };
}
