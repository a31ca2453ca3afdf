import { LIMIT_KINDS, limitsIn } from '../config/limit-kinds';
import { enablesPlugin } from '../config/settings';
import type { BrokenBoard } from '../contract/views';
import { gateRecords, type GateRecords } from '../host/gate-files';
import { DEFAULT_PROFILE, type Host, type Place } from '../host/host';
import { createFileReader, type BoardOptions } from './files';
import { snapshotOf, type HomeSnapshot } from './snapshot';

/** One of the homes under a root. */
export interface Profile {
  readonly name: string;
  readonly place: Place;
  readonly isOpen: boolean;
  readonly snapshot: HomeSnapshot | BrokenBoard;
  readonly records: GateRecords;
}

/** A snapshot as a profile on its own, without the pairing and allow-list files that a real profile has. */
export const loneProfile = (snapshot: HomeSnapshot): Profile => ({
  name: snapshot.place.profile ?? DEFAULT_PROFILE,
  place: snapshot.place,
  isOpen: true,
  snapshot,
  records: gateRecords([]),
});

type Reading = Pick<Profile, 'snapshot' | 'records'>;

/** The latest reading of each profile, by the path of its config. */
export type ProfileReadings = Map<string, Reading>;

export interface HomeOptions extends BoardOptions {
  /** Where this home notes each profile that it reads. */
  readonly readings?: ProfileReadings;
  /**
   * The home takes another profile from `readings` if it is there. Without this, a change to every profile would read
   * each of them once for each of the others.
   */
  readonly reusesReadings?: boolean;
}

/** Reads the profiles around the open one's snapshot, the default one first. A home that is no profile is alone. */
export function createProfileReader(open: Host, options: HomeOptions) {
  const { readings, reusesReadings } = options;
  const readers = new Map<string, ReturnType<typeof createFileReader>>();

  async function readOther(host: Host): Promise<Profile['snapshot']> {
    const { configPath } = host.place;
    const readFiles = readers.get(configPath) ?? createFileReader(host, options);
    readers.set(configPath, readFiles);
    const files = await readFiles();
    return files.kind === 'ready' ? snapshotOf(files) : files;
  }

  async function read(host: Host, own: Profile['snapshot']): Promise<Profile> {
    const isOpen = host.place.profile === open.place.profile;
    const { place } = isOpen ? open : host;
    const noted = reusesReadings && !isOpen ? readings?.get(place.configPath) : undefined;
    const reading = noted ?? { snapshot: isOpen ? own : await readOther(host), records: await host.readGateRecords() };
    readings?.set(place.configPath, reading);
    return { name: place.profile ?? DEFAULT_PROFILE, place, isOpen, ...reading };
  }

  let last: readonly Profile[] = [];
  return async (own: Profile['snapshot']): Promise<readonly Profile[]> => {
    const hosts = open.place.profile ? await open.profiles() : [open];
    const profiles = await Promise.all(hosts.map((host) => read(host, own)));
    // What follows from the profiles is kept by the identity of their list, so an unchanged one stays the same list.
    if (profiles.length !== last.length || !profiles.every((profile, at) => isUnchanged(profile, last[at]!)))
      last = profiles;
    return last;
  };
}

const isUnchanged = (now: Profile, before: Profile): boolean =>
  now.snapshot === before.snapshot &&
  (now.records === before.records || JSON.stringify(now.records) === JSON.stringify(before.records));

/**
 * The other profiles whose config sets limits and enables the plugin, while its files are missing or damaged. That is
 * how `hermes profile create --clone` leaves a profile.
 */
export const profilesWithoutPlugin = (profiles: readonly Profile[]): Profile[] =>
  profiles.filter(({ isOpen, snapshot }) => {
    if (isOpen || snapshot.kind !== 'ready') return false;
    const { data, state } = snapshot.saved;
    const hasLimits = limitsIn(data).some(({ kind }) => LIMIT_KINDS[kind].decides !== 'members');
    return hasLimits && enablesPlugin(data) && !state.pluginInstalled;
  });
