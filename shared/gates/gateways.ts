// Which gateway runs a profile's bots, and which settings each bot sees.
import { platformStates } from '../capabilities/platforms';
import { hasRule } from '../catalog/catalog';
import { isList, isTruthy } from '../config/data';
import { memo, memoByIdentity } from '../memo';
import { addedPlatforms } from '../home/added-platforms';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import { DEFAULT_PROFILE } from '../host/host';
import { NO, YES } from '../host/surroundings';
import { routesIn, type Route } from './routes';
import {
  asStarted,
  bridgedSetting,
  extraSetting,
  filled,
  gatewaySetting,
  processSetting,
  variableSetting,
  wordIn,
  type GatewayHome,
  type Setting,
} from './settings';

export type ReadProfile = Profile & { readonly snapshot: HomeSnapshot };
type LookUp = (name: string) => Setting | undefined;

export const isRead = (profile: Profile): profile is ReadProfile => profile.snapshot.kind === 'ready';

export interface Gateway {
  /** The profile in which the gateway is started. */
  readonly launch: ReadProfile;
  /** The setting that makes the gateway serve several profiles, if it does. */
  readonly multiplexing?: Setting;
  readonly served: ReadonlyMap<string, Profile>;
  /** The routes that can match, in the order in which they are tried. */
  readonly routes: readonly Route[];
  readonly bots: Bot[];
}

/** One platform's adapter, with the credentials of one profile. */
export interface Bot {
  readonly platform: string;
  readonly profile: ReadProfile;
  readonly gateway: Gateway;
  /**
   * Where the bot's set-up is: `in-files`, `keys-elsewhere` if no file holds its keys, or `plugin` for a platform that
   * a plugin adds.
   */
  readonly setUp: 'in-files' | 'keys-elsewhere' | 'plugin';
  /** Looks up a variable of the bot's own profile. */
  readonly own: LookUp;
  /** Looks up a variable of the gateway's process, which in Hermes 0.20 all of its bots share. */
  readonly shared: LookUp;
  /** Looks up a variable with `own`, and failing that with `shared`. */
  readonly variable: LookUp;
  readonly extra: LookUp;
  /** The same bot with the settings that the running gateway started with, if the plugin has noted them. */
  readonly asStarted?: Bot;
}

/**
 * A bot as its files are now and as the running gateway started it. Until a restart it admits whoever either admits.
 */
export const readingsOf = (bot: Bot): Bot[] => (bot.asStarted ? [bot, bot.asStarted] : [bot]);

export const hasNote = ({ launch }: Gateway): boolean => launch.snapshot.facts.gateway.note !== undefined;

export const isConnected = ({ profile, platform }: Bot): boolean =>
  profile.snapshot.facts.gateway.platforms.includes(platform);

export function multiplexingIn(snapshot: HomeSnapshot): Setting | undefined {
  const forced = processSetting(snapshot, 'GATEWAY_MULTIPLEX_PROFILES');
  const setting = [...YES, ...NO].includes(wordIn(forced)) ? forced : gatewaySetting(snapshot, 'multiplex_profiles');
  const isOn = typeof setting?.value === 'string' ? YES.includes(wordIn(setting)) : isTruthy(setting?.value);
  return isOn ? setting : undefined;
}

/** Whether a multiplexing gateway would serve a profile of that name. */
export function mayServe(snapshot: HomeSnapshot, name: string): boolean {
  const { value } = gatewaySetting(snapshot, 'multiplex_profile_allowlist') ?? {};
  if (name === DEFAULT_PROFILE || value === undefined) return true;
  return isList(value) && value.some((entry) => typeof entry === 'string' && entry.trim().toLowerCase() === name);
}

/**
 * The variables that a second profile's config keys never fill in the gateway's process. On platforms other than
 * Telegram and Discord they do.
 */
const KEPT_APART = /^(?:TELEGRAM|DISCORD)_(?!ALLOW_BOTS)/u;

/** The platforms that a profile's gateway starts, or may start with keys that no file holds. */
const platformsOf = memoByIdentity((snapshot: HomeSnapshot): ReadonlyMap<string, Bot['setUp']> => {
  const { saved, surroundings, facts } = snapshot;
  const platforms = new Map<string, Bot['setUp']>();
  // API_SERVER_ENABLED starts nothing without a key, but the key may come from the gateway's service rather than a
  // file.
  const wantsApi =
    YES.includes(wordIn(processSetting(snapshot, 'API_SERVER_ENABLED'))) &&
    !surroundings.variables['API_SERVER_KEY']?.minLength;
  for (const [platform, state] of platformStates(saved.data, surroundings)) {
    const isEnabled = state === 'keys-elsewhere' || state === 'secret-store' || (platform === 'api_server' && wantsApi);
    if (state === 'ready') platforms.set(platform, 'in-files');
    else if (isEnabled || facts.gateway.platforms.includes(platform)) platforms.set(platform, 'keys-elsewhere');
  }
  for (const platform of addedPlatforms(facts, saved.data)) platforms.set(platform, 'plugin');
  return platforms;
});

/** The variables of a gateway's process, and those that the bots of each profile see first. */
function variablesOf(launch: GatewayHome, others: readonly ReadProfile[]) {
  const keepsOwnLists = hasRule(launch.saved.catalog, 'botsKeepOwnLists');
  const fromOthers = (name: string) =>
    keepsOwnLists || KEPT_APART.test(name)
      ? undefined
      : others.map(({ snapshot }) => bridgedSetting(snapshot, name)).find(Boolean);
  const ofProcess = memo((name: string) => processSetting(launch, name) ?? fromOthers(name));
  return (profile: ReadProfile): Pick<Bot, 'own' | 'shared' | 'variable'> => {
    const { snapshot } = profile;
    if (!others.includes(profile)) return { own: ofProcess, shared: ofProcess, variable: ofProcess };
    const own = memo(
      (name: string) =>
        filled(variableSetting(snapshot, name)) ?? (keepsOwnLists ? bridgedSetting(snapshot, name) : undefined),
    );
    const shared = keepsOwnLists ? own : ofProcess;
    return { own, shared, variable: (name) => own(name) ?? shared(name) };
  };
}

function gatewayOf(launch: ReadProfile, profiles: readonly Profile[]): Gateway {
  const multiplexing = multiplexingIn(launch.snapshot);
  const served = multiplexing ? profiles.filter(({ name }) => mayServe(launch.snapshot, name)) : [];
  const others = launch.name === DEFAULT_PROFILE ? served.filter(isRead).filter((each) => each !== launch) : [];
  const gateway: Gateway = {
    launch,
    multiplexing,
    served: new Map(served.map((profile) => [profile.name, profile])),
    routes: multiplexing ? routesIn(launch.snapshot).filter(({ fault, enabled }) => enabled && !fault) : [],
    bots: [],
  };
  const started = asStarted(launch.snapshot);
  const variablesNow = variablesOf(launch.snapshot, others);
  const variablesAtStart = started && variablesOf(started, others);
  for (const profile of [launch, ...others]) {
    for (const [platform, setUp] of platformsOf(profile.snapshot)) {
      const botWith = (home: GatewayHome, variables: typeof variablesNow): Bot => ({
        platform,
        profile,
        gateway,
        setUp,
        ...variables(profile),
        extra: memo((key: string) => extraSetting(home, platform, key)),
      });
      gateway.bots.push({
        ...botWith(profile.snapshot, variablesNow),
        asStarted: variablesAtStart && botWith(asStarted(profile.snapshot) ?? profile.snapshot, variablesAtStart),
      });
    }
  }
  return gateway;
}

/** Each profile's gateway. A profile that the default profile's gateway does not serve is taken to run its own. */
export const gatewaysOf = memoByIdentity((profiles: readonly Profile[]): ReadonlyMap<string, Gateway> => {
  const read = profiles.filter(isRead);
  const root = read.find(({ name }) => name === DEFAULT_PROFILE);
  const shared = root && gatewayOf(root, profiles);
  const isShared = (profile: Profile) => profile === root || shared?.served.has(profile.name);
  return new Map(read.map((each) => [each.name, shared && isShared(each) ? shared : gatewayOf(each, profiles)]));
});

/**
 * True unless every gateway with bots has left a note. Without one, what its service or container sets is not known.
 */
export const restsOnFilesAlone = (profiles: readonly Profile[]): boolean => {
  const withBots = [...gatewaysOf(profiles).values()].filter(({ bots }) => bots.length > 0);
  return withBots.length === 0 || !withBots.every(hasNote);
};

/** The profile that is open in Toolboard, unless its config cannot be read. */
export const openProfileIn = (profiles: readonly Profile[]): ReadProfile | undefined =>
  profiles.filter(isRead).find(({ isOpen }) => isOpen);

/** A profile's bot on a platform. Without one of its own, it is the bot of the profile that runs its gateway. */
export function botServing(profiles: readonly Profile[], profile: Profile, platform: string): Bot | undefined {
  const gateway = gatewaysOf(profiles).get(profile.name);
  const botOf = (owner?: Profile) => gateway?.bots.find((bot) => bot.platform === platform && bot.profile === owner);
  return botOf(profile) ?? botOf(gateway?.launch);
}
