// Each way in, with the powers that it leads to.
import { mappingAt } from '../config/data';
import { memoByIdentity } from '../config/memo';
import { PATHS } from '../config/paths';
import { POWERS, type Power } from '../contract/access';
import { isRead, type ReadProfile } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import { waysIn } from '../gates/ways-in';
import { enforcementOn, type Gap } from '../home/enforcement';
import type { Profile } from '../home/profiles';
import { withinReach } from '../home/snapshot';
import { isPlatformWide } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import { resolveCaller, resolveColumn, type Resolution } from '../resolve/resolution';
import { pathsOf, powersIn, powersOfTools, type OtherWorkers, type PowerPath } from './paths';
import { standingOf, type Standing } from './standing';
import { unjudgedNames } from './unjudged';

export interface Exposure {
  readonly way: WayIn;
  /** Absent where the files that decide its tools cannot be read. It then counts as having every power. */
  readonly standing?: Standing;
  readonly paths: readonly PowerPath[];
  readonly powers: readonly Power[];
  /** The toolsets and tools that it has, and that could add any power. */
  readonly unjudged: readonly string[];
}

/** All profiles, the open one with a draft's config. */
export interface Scene {
  readonly profiles: readonly Profile[];
  readonly drafted?: ResolvedConfig;
}

const configIn = ({ drafted }: Scene, { isOpen, snapshot }: ReadProfile): ResolvedConfig =>
  (isOpen && drafted) || snapshot.saved;

export function resolutionFor(config: ResolvedConfig, { caller, column, kind, profile, via }: WayIn): Resolution {
  if (caller) return resolveCaller(config, caller);
  if (kind !== 'webhook' || via === profile || !isRead(via)) return config.on(column);
  // A route takes its own list along to the profile that serves it.
  const { ownList } = via.snapshot.saved.column(column);
  return resolveColumn(config, { ...config.column(column), ownList: ownList && { ...ownList, setting: undefined } });
}

/** Under a lock or a part's denial, the plugin refuses the commands that start work. */
export const refusesCommands = ({ locks, denials, column }: Resolution): boolean =>
  locks.length > 0 || !denials.filter(({ kind }) => kind !== 'malformed').every(isPlatformWide(column));

/** Commands reach only the plugin of the bot's own profile. */
export const commandGap = (scene: Scene, { via, platform }: WayIn): Gap | undefined =>
  isRead(via) ? enforcementOn(via.snapshot, configIn(scene, via), platform, 'lock').gap : 'missing';

function commandsOf({ commands }: WayIn): Standing['mayRun'] {
  return (name) => commands.kind === 'all' || (commands.kind === 'admins' && commands.open.includes(name));
}

export function otherWorkers(scene: Scene): OtherWorkers {
  const ofProfile = (profile: ReadProfile) => {
    const { snapshot, name } = profile;
    const config = configIn(scene, profile);
    return [...powersOfTools({ snapshot, config }, withinReach(snapshot, config.on('cli')), name)];
  };
  return new Map(scene.profiles.filter(isRead).toReversed().flatMap(ofProfile));
}

export function exposureOf(scene: Scene, way: WayIn, workers: OtherWorkers): Exposure {
  const { profile, via } = way;
  if (way.who === 'nobody') return { way, paths: [], powers: [], unjudged: [] };
  if (way.kind === 'unreadable' || !isRead(profile)) return { way, paths: [], powers: POWERS, unjudged: [] };
  const config = configIn(scene, profile);
  const resolution = resolutionFor(config, way);
  const atTheBot = via !== profile && isRead(via) ? resolutionFor(configIn(scene, via), way) : resolution;
  const isRefused = [resolution, atTheBot].some(refusesCommands) && !commandGap(scene, way);
  const standing = standingOf(profile.snapshot, config, resolution, isRefused ? undefined : commandsOf(way));
  const paths = pathsOf(standing, workers);
  return { way, standing, paths, powers: powersIn(paths), unjudged: unjudgedNames(standing) };
}

const waysFound = memoByIdentity((_profiles: readonly Profile[]) => new Map<string, WayIn[]>());

/** All that a draft can change about the ways in: who is told apart from whom. Most clicks change none of it. */
function groupingIn({ parts, data, platforms, on }: ResolvedConfig): string {
  const locked = platforms.filter((platform) => on(platform).locks.length > 0);
  return JSON.stringify([parts, locked, [...mappingAt(data, PATHS.owners)]]);
}

function waysOf(scene: Scene): WayIn[] {
  const { profiles, drafted } = scene;
  const key = drafted ? groupingIn(drafted) : '';
  const ways = waysFound(profiles).get(key) ?? waysIn(profiles, (profile) => configIn(scene, profile));
  waysFound(profiles).set(key, ways);
  return ways;
}

export function exposuresIn(scene: Scene, matters: (way: WayIn) => boolean = () => true): Exposure[] {
  const ways = waysOf(scene).filter(matters);
  const workers = ways.length > 0 ? otherWorkers(scene) : new Map();
  return ways.map((way) => exposureOf(scene, way, workers));
}

/** People whom the owner did not pick one by one. */
export const isForStrangers = ({ who }: WayIn): boolean => who === 'anyone' || who === 'unknown' || who === 'group';
