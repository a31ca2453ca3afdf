import { unsetReferences } from '../capabilities/references';
import { launchOf, type Launch } from '../config/launch/launch';
import { HIDDEN, maskedNames, maskedTarget, maskName } from '../config/launch/mask';
import { PATHS } from '../config/paths';
import type { ListingApi, ListingPlan, ServersApi } from '../contract/servers';
import type { Home } from '../home/home';
import { fingerprintOf, keepListing } from '../home/listings';
import { plannerOf } from '../home/planning';
import type { Failure } from '../host/host';
import type { Prepared, ServerLister } from '../host/server-lister';
import { say, sentences } from '../messages';
import { openDescriptions, type Described } from './descriptions';
import { spelt } from './spelt';
import { serverViews } from './views';

const NO_ENTRY: Failure = { kind: 'failed', message: say('servers.failed.noEntry') };
const CHANGED: Failure = { kind: 'failed', message: say('servers.failed.changed') };
const CANCELLED: Failure = { kind: 'failed', message: say('servers.failed.cancelled') };

function planOf(launch: Launch, { ticket, unset, proxy }: Prepared, line: number | undefined): ListingPlan {
  const target = maskedTarget(launch);
  const runsProgram = launch.transport === 'stdio';
  return {
    kind: 'planned',
    ticket,
    runsProgram,
    target: target.map(spelt),
    hidesSomething: target.some((word) => word.includes(HIDDEN)),
    folder: runsProgram && launch.cwd !== undefined ? spelt(maskName(launch.cwd)) : undefined,
    names: maskedNames(launch).map(spelt),
    unset,
    proxy,
    sendsLogin: !runsProgram && launch.oauth,
    seconds: launch.seconds,
    line,
  };
}

export const serversService = (home: Home, described: Described): ServersApi => ({
  openDescriptions: ({ target }) => openDescriptions(home, described, target),
  servers: ({ draft }) => home.answer((snapshot) => serverViews(snapshot, plannerOf(snapshot)(draft).after)),
});

export function listingService(home: Home, lister: ServerLister, described: Described): ListingApi {
  const { host } = home;
  let cancellations = 0;

  /** From the file as it is now, not as it was last loaded. */
  async function lookUp(server: string) {
    const snapshot = await home.refresh();
    if (snapshot.kind !== 'ready') return undefined;
    const { data } = snapshot.saved;
    const launch = launchOf(data, server, host.place.profile);
    const unset = unsetReferences(data, snapshot.surroundings, server).map(({ message }) => message);
    return launch && { launch, data, unset, line: snapshot.document.lineOf([...PATHS.servers, server]) };
  }

  return {
    async planListing({ server }) {
      const entry = await lookUp(server);
      if (!entry) return NO_ENTRY;
      const prepared = await lister.prepare(server, entry.launch);
      if (prepared.kind !== 'failed') return planOf(entry.launch, prepared, entry.line);
      return entry.unset.length > 0 ? { ...prepared, message: sentences(prepared.message, ...entry.unset) } : prepared;
    },
    async listTools({ server, ticket }) {
      const before = cancellations;
      const entry = await lookUp(server);
      if (!entry) return CHANGED;
      if (cancellations !== before) return CANCELLED;
      const listed = await lister.list(server, entry.launch, ticket);
      if (listed.kind === 'failed') return listed;
      const { tools, descriptions, skipped, seal } = listed;
      described.set(server, descriptions);
      const listing = { server, tools, fingerprint: fingerprintOf(entry.launch), seal, listedAt: Date.now() };
      const kept = await keepListing(host.store, await host.readHome(), entry.data, listing);
      await home.refresh();
      return kept.kind === 'failed' ? kept : { kind: 'listed', count: tools.length, skipped };
    },
    async cancelListing() {
      cancellations++;
      lister.cancel();
      return null;
    },
  };
}
