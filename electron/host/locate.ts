import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { DEFAULT_PROFILE, PROFILE_NAME, type Failure, type Place } from '../../shared/host/host';
import { isFolder, peekNames, peekText, realPath } from './disk/peek';
import { isInsideWsl } from './disk/processes';
import { fail } from './faults';

export interface Location extends Place {
  readonly kind: 'located';
  /** The home of the default profile. Absent for a lone file. */
  readonly root?: string;
  /** Present only in the side panel's board. */
  readonly backend?: HermesBackend;
}

/** The process of Hermes that serves the side panel, as the relay describes it. */
export interface HermesBackend {
  readonly pid: number;
  /** The home that it started with. It can serve other profiles too. */
  readonly home: string;
  /** The folder that holds its `hermes_cli`. */
  readonly folder: string;
  readonly python: string;
}

export interface LocateOptions {
  readonly home?: string;
  readonly profile?: string;
  readonly config?: string;
}

const CONFIG_NAME = 'config.yaml';
export const DOCKER_HOME = '/opt/data';
/**
 * Files that Hermes leaves in a home. Other programs use these names too, so a folder counts as a home only with two of
 * them.
 */
const SIGNS_OF_A_HOME = ['SOUL.md', 'auth.json', 'state.db', 'sessions', 'memories', 'pairing', 'hermes-agent'];

/** Finds the config that Hermes would use, or the one that the options name. */
export function locate(options: LocateOptions, env: NodeJS.ProcessEnv = process.env): Location | Failure {
  if (options.config !== undefined) return locateFile(resolve(options.config), env);

  const home = options.home === undefined ? homeFromEnvironment(env) : resolve(options.home);
  const root = options.home === undefined ? rootOfLaunch(home, env) : rootOf(home);
  if (options.profile !== undefined) {
    const name = options.profile;
    return locateProfile(root, name) ?? fail('host.noSuchProfile', { name, root, profiles: profilesOf(root) });
  }
  if (options.home !== undefined || isProfileFolder(home)) return locateHome(home, root);

  const path = join(root, 'active_profile');
  const name = peekText(path)?.trim();
  if (!name || name === DEFAULT_PROFILE) return locateHome(home, root);
  return locateProfile(root, name) ?? fail('host.noActiveProfile', { name, path, profiles: profilesOf(root) });
}

export function locateForPanel(home: string, backend: HermesBackend): Location {
  const location = locateHome(resolve(home), rootOf(resolve(home)));
  return { ...location, backend, runsPanel: location.home === resolve(backend.home) };
}

/** The names of the profiles, `default` first. A config outside a Hermes home has none. */
export const listProfiles = (location: Location): string[] => (location.root ? profilesOf(location.root) : []);

/** Where the profiles under the same root are: those with these names, or else all. */
export function profilesBeside(location: Location, names = listProfiles(location)): Location[] {
  const { root, backend } = location;
  if (!root) return [];
  const homes = names.map((name) => homeOf(root, name));
  return homes.map((home) => (backend ? locateForPanel(home, backend) : locateHome(home, root)));
}

export const userFolder = (env: NodeJS.ProcessEnv, platform = process.platform): string =>
  (platform === 'win32' ? env.USERPROFILE : env.HOME) || homedir();

/** The home when `HERMES_HOME` is not set. */
export function defaultHome(env: NodeJS.ProcessEnv, platform = process.platform, dockerHome = DOCKER_HOME): string {
  const user = userFolder(env, platform);
  const dotted = resolve(user, '.hermes');
  if (platform !== 'win32') return !existsSync(dotted) && hasSignsOfAHome(dockerHome) ? dockerHome : dotted;
  const native = resolve(env.LOCALAPPDATA?.trim() || join(user, 'AppData', 'Local'), 'hermes');
  return !existsSync(native) && existsSync(dotted) ? dotted : native;
}

/**
 * The value that `HERMES_HOME` needs for `hermes` to find this profile. Undefined if `hermes` finds it without one, and
 * for a home inside WSL, where its Windows path would mean nothing.
 */
export function hermesHomeFor({ root, example }: Location, env: NodeJS.ProcessEnv): string | undefined {
  if (!root || example || isInsideWsl(root)) return undefined;
  const taken = [defaultHome(env), rootOfLaunch(homeFromEnvironment(env), env)];
  return taken.every((folder) => realPath(folder) === realPath(root)) ? undefined : root;
}

const homeFromEnvironment = (env: NodeJS.ProcessEnv) => resolve(env.HERMES_HOME?.trim() || defaultHome(env));

const isProfileFolder = (home: string) => basename(dirname(home)) === 'profiles';

const rootOf = (home: string) => (isProfileFolder(home) ? dirname(dirname(home)) : home);

const homeOf = (root: string, name: string) => (name === DEFAULT_PROFILE ? root : join(root, 'profiles', name));

function rootOfLaunch(home: string, env: NodeJS.ProcessEnv): string {
  const standard = defaultHome(env);
  return realPath(home).startsWith(realPath(standard) + sep) ? standard : rootOf(home);
}

function profilesOf(root: string): string[] {
  const folder = join(root, 'profiles');
  const isProfile = (name: string) =>
    name !== DEFAULT_PROFILE && PROFILE_NAME.test(name) && isFolder(join(folder, name));
  return [DEFAULT_PROFILE, ...peekNames(folder).filter(isProfile)];
}

function locateHome(home: string, root: string): Location {
  const profile = home === root ? DEFAULT_PROFILE : isProfileFolder(home) ? basename(home) : undefined;
  return { kind: 'located', configPath: join(home, CONFIG_NAME), home, root, ...(profile && { profile }) };
}

function locateProfile(root: string, spelling: string): Location | undefined {
  const name = spelling.trim().toLowerCase();
  if (!profilesOf(root).includes(name)) return undefined;
  return locateHome(homeOf(root, name), root);
}

function locateFile(configPath: string, env: NodeJS.ProcessEnv): Location {
  const folder = dirname(configPath);
  const inHome = basename(configPath) === CONFIG_NAME && [folder, rootOf(folder)].some((one) => isHome(one, env));
  return inHome ? locateHome(folder, rootOf(folder)) : { kind: 'located', configPath };
}

const isHome = (folder: string, env: NodeJS.ProcessEnv) =>
  basename(folder) === '.hermes' ||
  [homeFromEnvironment(env), defaultHome(env)].some((home) => realPath(home) === realPath(folder)) ||
  hasSignsOfAHome(folder);

const hasSignsOfAHome = (folder: string) => SIGNS_OF_A_HOME.filter((name) => existsSync(join(folder, name))).length > 1;
