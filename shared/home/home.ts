import type { Catalog } from '../catalog/catalog';
import type { BrokenBoard } from '../contract/views';
import type { Host } from '../host/host';
import { createFileReader, createParser, type HomeFiles } from './files';
import { dropStoredDescriptions } from './listings';
import { createProfileReader, type HomeOptions, type Profile } from './profiles';
import { snapshotOf, type HomeSnapshot } from './snapshot';

/** What the board's services share: one Host, and the latest snapshot of it. */
export interface Home {
  readonly host: Host;
  /** Reads the files again. */
  refresh(): Promise<HomeSnapshot | BrokenBoard>;
  /** Reads the files as another release would. What the home is showing stays as it is. */
  readUnder(catalog: Catalog): Promise<HomeFiles | BrokenBoard>;
  /** Reads every profile again, this one included. */
  profiles(): Promise<readonly Profile[]>;
  /** The profiles as they were last read together with that snapshot, so that a click reads no file. */
  profilesAround(snapshot: HomeSnapshot): Promise<readonly Profile[]>;
  /** Answers from the latest snapshot, or `null` while the config is broken. */
  answer<Answer>(ask: (snapshot: HomeSnapshot) => Answer | Promise<Answer>): Promise<Answer | null>;
}

/** `upgrade` runs before the config is first read, so that a home with a broken one is upgraded too. */
export function openHome(host: Host, options: HomeOptions, upgrade = async (_host: Host) => {}): Home {
  const parse = createParser();
  const readFiles = createFileReader(host, options, parse);
  let started = 0;
  let upgraded: Promise<void> | undefined;
  let isStoreClean = false;
  let latest: { turn: number; files: HomeFiles | BrokenBoard } | undefined;

  async function read(): Promise<HomeFiles | BrokenBoard> {
    const turn = ++started;
    await (upgraded ??= upgrade(host).catch((error: unknown) => {
      upgraded = undefined;
      throw error;
    }));
    isStoreClean ||= await dropStoredDescriptions(host.store);
    const files = await readFiles();
    if (!latest || latest.turn < turn) latest = { turn, files };
    return latest.files;
  }

  const refresh = () => read().then((files) => (files.kind === 'ready' ? snapshotOf(files) : files));

  const readProfiles = createProfileReader(host, options);
  const around = new WeakMap<Profile['snapshot'], readonly Profile[]>();
  async function readAround(snapshot: Profile['snapshot']) {
    const profiles = await readProfiles(snapshot);
    around.set(snapshot, profiles);
    return profiles;
  }

  return {
    host,
    refresh,
    readUnder: (catalog) => createFileReader(host, { ...options, catalog }, parse)(),
    profiles: () => refresh().then(readAround),
    profilesAround: async (snapshot) => around.get(snapshot) ?? readAround(snapshot),
    // A click is answered from the last finished reading and never waits for a poll.
    async answer(ask) {
      const files = latest?.files ?? (await read());
      return files.kind === 'ready' ? ask(snapshotOf(files)) : null;
    },
  };
}
