// Each way in, with the powers that it leads to.
import { memoByIdentity } from '../memo';
import { POWERS, type Power } from '../contract/access';
import { isRead, type ReadProfile } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import type { Profile } from '../home/profiles';
import { withinReach } from '../home/offered';
import { fittingParts, isDirectMessage } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import { callerToolsOn } from './guests';
import { bypassPaths, pathsOf, powersIn, powersOfTools, type OtherWorkers, type PowerPath } from './paths';
import { configIn, type DraftedProfiles } from './drafted-profiles';
import type { CallerTools } from './caller-tools';
import { unjudgedNames } from './unjudged';
import { waysOf } from './ways';

export interface Exposure {
  readonly way: WayIn;
  /** Absent where the files that decide its tools cannot be read. It then counts as having every power. */
  readonly callerTools?: CallerTools;
  readonly paths: readonly PowerPath[];
  readonly powers: readonly Power[];
  /** The paths to further powers, each of which starts with a call that an owner must approve. */
  readonly approvalPaths: readonly PowerPath[];
  /** The caller's toolsets, tools and chat commands that Toolboard cannot judge, and that could add any power. */
  readonly unjudged: readonly string[];
}

/**
 * What a kanban worker of a profile could do. It is cached by config, since a draft changes only the open profile's.
 */
const workerPowers = memoByIdentity(({ snapshot, name }: ReadProfile) =>
  memoByIdentity((config: ResolvedConfig) => [
    ...powersOfTools({ snapshot, config }, withinReach(snapshot, config.on('cli')), name),
  ]),
);

export function otherWorkers(draftedProfiles: DraftedProfiles): OtherWorkers {
  const ofProfile = (profile: ReadProfile) => workerPowers(profile)(configIn(draftedProfiles, profile));
  return new Map(draftedProfiles.profiles.filter(isRead).toReversed().flatMap(ofProfile));
}

export function exposureOf(draftedProfiles: DraftedProfiles, way: WayIn, workers: OtherWorkers): Exposure {
  const { profile } = way;
  if (way.who === 'nobody') return { way, paths: [], approvalPaths: [], powers: [], unjudged: [] };
  if (way.kind === 'unreadable' || !isRead(profile))
    return { way, paths: [], approvalPaths: [], powers: POWERS, unjudged: [] };
  const callerTools = callerToolsOn(draftedProfiles, way, profile);
  // Whoever acts as the owner can give themselves any tool, so the tools of that column say nothing.
  if (way.bypass === 'owner')
    return { way, callerTools, paths: bypassPaths('owner'), approvalPaths: [], powers: POWERS, unjudged: [] };
  const paths = [...(way.bypass ? bypassPaths(way.bypass) : []), ...pathsOf(callerTools, workers)];
  const powers = powersIn(paths);
  // Tools that need approval are judged without `arrival`, because they open no side door.
  const approved = {
    ...callerTools,
    tools: callerTools.needingApproval & ~callerTools.confined,
    arrival: undefined,
    mayRun: () => false,
  };
  const approvalPaths = callerTools.needingApproval
    ? pathsOf(approved, workers).filter(({ power }) => !powers.includes(power))
    : [];
  return { way, callerTools, paths, approvalPaths, powers, unjudged: unjudgedNames(callerTools) };
}

/**
 * A cache key with all that decides a routed chat's powers, so that the many chats which one profile serves are judged
 * once.
 */
function sortOfRoutedChat(draftedProfiles: DraftedProfiles, way: WayIn): string | undefined {
  const { kind, caller, profile, via, column, who, onlyOwners, commands } = way;
  if (kind !== 'routed' || !caller) return undefined;
  const limits = [profile, via].filter(isRead).map((each) => fittingParts(configIn(draftedProfiles, each), caller));
  const sender = { ...caller, chat: isDirectMessage(caller), thread: undefined };
  return JSON.stringify([profile.name, via.name, column, who, onlyOwners, commands, sender, limits]);
}

/** Name the `admitting` profiles where not all matter, since finding a profile's ways in is the slow part. */
export function exposuresIn(
  draftedProfiles: DraftedProfiles,
  matters: (way: WayIn) => boolean = () => true,
  admitting: readonly Profile[] = draftedProfiles.profiles,
): Exposure[] {
  const ways = waysOf(draftedProfiles, admitting).filter(matters);
  const workers = ways.length > 0 ? otherWorkers(draftedProfiles) : new Map();
  const judged = new Map<string | WayIn, Exposure>();
  return ways.map((way) => {
    const sort = sortOfRoutedChat(draftedProfiles, way) ?? way;
    const exposure = judged.get(sort) ?? exposureOf(draftedProfiles, way, workers);
    judged.set(sort, exposure);
    return { ...exposure, way };
  });
}

/** Those who come this way write from outside this machine, and are not all owners. */
export const isForOthers = ({ who, onlyOwners }: WayIn): boolean => who !== 'local' && who !== 'nobody' && !onlyOwners;

/** Whether a way admits people whom the owner did not pick one by one. */
export const isForStrangers = ({ who }: WayIn): boolean => who === 'anyone' || who === 'unknown' || who === 'group';
