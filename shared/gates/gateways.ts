// Which gateway runs a profile's bots, and what each bot can see.
import { platformsInUse } from '../capabilities/platforms';
import { isList, isTruthy } from '../config/data';
import { memo, memoByIdentity } from '../config/memo';
import type { Profile } from '../home/profiles';
import { DEFAULT_PROFILE } from '../host/host';
import type { HomeSnapshot } from '../home/snapshot';
import { NO, YES } from '../host/surroundings';
import { routesIn, type Route } from './routes';
import {
  bridgedSetting,
  extraSetting,
  filled,
  gatewaySetting,
  processSetting,
  variableSetting,
  wordIn,
  type Setting,
} from './settings';

export type ReadProfile = Profile & { readonly snapshot: HomeSnapshot };
type LookUp = (name: string) => Setting | undefined;

export const isRead = (profile: Profile): profile is ReadProfile => profile.snapshot.kind === 'ready';

export interface Gateway {
  /** The profile that it is started in. */
  readonly launch: ReadProfile;
  /** What turns multiplexing on, if it is on. */
  readonly multiplexing?: Setting;
  readonly served: ReadonlyMap<string, Profile>;
  /** Those that can match, in the order in which they are tried. */
  readonly routes: readonly Route[];
  /** The variables of its process. */
  readonly variable: LookUp;
  readonly bots: Bot[];
}

/** One platform's adapter, with the credentials of one profile. */
export interface Bot {
  readonly platform: string;
  readonly profile: ReadProfile;
  readonly gateway: Gateway;
  /** A variable of its own profile. */
  readonly own: LookUp;
  /** The same, or else the gateway's. */
  readonly variable: LookUp;
  readonly extra: LookUp;
}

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

/** These two keep a second profile's config out of the process. The others' keys fill its variables for all. */
const KEPT_APART = /^(?:TELEGRAM|DISCORD)_(?!ALLOW_BOTS)/u;

function botOf(gateway: Gateway, profile: ReadProfile, platform: string): Bot {
  const { snapshot } = profile;
  const own =
    profile === gateway.launch ? gateway.variable : memo((name: string) => filled(variableSetting(snapshot, name)));
  return {
    platform,
    profile,
    gateway,
    own,
    variable: (name) => own(name) ?? gateway.variable(name),
    extra: memo((key: string) => extraSetting(snapshot, platform, key)),
  };
}

function gatewayOf(launch: ReadProfile, profiles: readonly Profile[]): Gateway {
  const multiplexing = multiplexingIn(launch.snapshot);
  const served = multiplexing ? profiles.filter(({ name }) => mayServe(launch.snapshot, name)) : [];
  const guests = launch.name === DEFAULT_PROFILE ? served.filter(isRead).filter((each) => each !== launch) : [];
  const fromGuests = (name: string) =>
    KEPT_APART.test(name) ? undefined : guests.map(({ snapshot }) => bridgedSetting(snapshot, name)).find(Boolean);
  const gateway: Gateway = {
    launch,
    multiplexing,
    served: new Map(served.map((profile) => [profile.name, profile])),
    routes: multiplexing ? routesIn(launch.snapshot).filter(({ fault, enabled }) => enabled && !fault) : [],
    variable: memo((name: string) => processSetting(launch.snapshot, name) ?? fromGuests(name)),
    bots: [],
  };
  for (const profile of [launch, ...guests]) {
    const { saved, surroundings } = profile.snapshot;
    for (const platform of platformsInUse(saved.data, surroundings))
      gateway.bots.push(botOf(gateway, profile, platform));
  }
  return gateway;
}

/** By profile. One that the default profile's gateway does not serve is taken to run its own. */
export const gatewaysOf = memoByIdentity((profiles: readonly Profile[]): ReadonlyMap<string, Gateway> => {
  const read = profiles.filter(isRead);
  const root = read.find(({ name }) => name === DEFAULT_PROFILE);
  const shared = root && gatewayOf(root, profiles);
  const isShared = (profile: Profile) => profile === root || shared?.served.has(profile.name);
  return new Map(read.map((each) => [each.name, shared && isShared(each) ? shared : gatewayOf(each, profiles)]));
});
