import { unsetReferences } from '../capabilities/references';
import { launchOf, type Launch } from '../config/launch/launch';
import { hostOf, packageOf } from '../config/launch/summary';
import { PATHS } from '../config/paths';
import type { LaunchDetails, ListingApi, ListingPlan } from '../contract/servers';
import { rememberFilters } from '../home/filter-memory';
import type { Home } from '../home/home';
import { keepListing } from '../home/listings';
import type { Failure } from '../host/host';
import type { PreparedListing, ServerLister } from '../host/server-lister';
import { say, sentences } from '../messages';
import type { ListingMemory } from './memory';
import { quoted } from './quoted';

const NO_ENTRY: Failure = { kind: 'failed', message: say('servers.failed.noEntry') };
const CHANGED: Failure = { kind: 'failed', message: say('servers.failed.changed') };
const CANCELLED: Failure = { kind: 'failed', message: say('servers.failed.cancelled') };

function planOf(launch: Launch, { ticket, unset, proxy }: PreparedListing, line: number | undefined): ListingPlan {
  const plan = { kind: 'planned', ticket, unset, proxy, seconds: launch.seconds, line } as const;
  if (launch.transport !== 'stdio')
    return { ...plan, runsProgram: false, host: hostOf(launch), sendsLogin: launch.oauth };
  return {
    ...plan,
    runsProgram: true,
    // The Host has found a program of this name, so no arguments have slipped into it.
    program: quoted(launch.command),
    package: packageOf(launch),
    sendsLogin: false,
  };
}

function detailsOf(launch: Launch): LaunchDetails {
  const isProgram = launch.transport === 'stdio';
  return {
    words: (isProgram ? [launch.command, ...launch.args] : [launch.url]).map(quoted),
    folder: isProgram && launch.cwd !== undefined ? quoted(launch.cwd) : undefined,
    names: (isProgram ? launch.env : launch.headers).map(([name]) => quoted(name)),
  };
}

/** Starts or contacts a server to learn its tools, once the user has agreed to the plan. */
export function listingService(home: Home, lister: ServerLister, memory: ListingMemory): ListingApi {
  const { host } = home;
  let cancellations = 0;

  /** Reads the server's entry from the file as it is now, not as it was last loaded. */
  async function lookUp(server: string) {
    const snapshot = await home.refresh();
    if (snapshot.kind !== 'ready') return undefined;
    const { data } = snapshot.saved;
    const launch = launchOf(data, server, host.place.profile);
    const unset = unsetReferences(data, snapshot.surroundings, server).map(({ message }) => message);
    return launch && { snapshot, launch, data, unset, line: snapshot.document.lineOf([...PATHS.servers, server]) };
  }

  return {
    async planListing({ server }) {
      const entry = await lookUp(server);
      if (!entry) return NO_ENTRY;
      const prepared = await lister.prepare(server, entry.launch);
      if (prepared.kind !== 'failed') return planOf(entry.launch, prepared, entry.line);
      memory.noteFailure(server, entry.data, prepared.message);
      return entry.unset.length > 0 ? { ...prepared, message: sentences(prepared.message, ...entry.unset) } : prepared;
    },
    async openLaunch({ server }) {
      const entry = await lookUp(server);
      return entry ? detailsOf(entry.launch) : null;
    },
    async listTools({ server, ticket }) {
      const before = cancellations;
      const entry = await lookUp(server);
      if (!entry) return CHANGED;
      if (cancellations !== before) return CANCELLED;
      const failed = (failure: Failure): Failure => {
        const isServersFault = ![CHANGED, CANCELLED].some(({ message }) => message.id === failure.message.id);
        if (isServersFault) memory.noteFailure(server, entry.data, failure.message);
        return failure;
      };
      const listed = await lister.list(server, entry.launch, ticket);
      if (listed.kind === 'failed') return failed(listed);
      const { tools, descriptions, skipped, seal } = listed;
      memory.noteListing(server, descriptions);
      const { facts, saved } = entry.snapshot;
      await rememberFilters(host, facts, saved, saved);
      const listing = { server, tools, seal, listedAt: Date.now() };
      const kept = await keepListing(host.store, await host.readHome(), entry.data, listing);
      await home.refresh();
      return kept.kind === 'failed' ? failed(kept) : { kind: 'listed', count: tools.length, skipped };
    },
    async cancelListing() {
      cancellations++;
      lister.cancel();
      return null;
    },
  };
}
