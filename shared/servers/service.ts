import type { Desk } from '../board/desk';
import type { Failure, ToolDescription } from '../board/host';
import { plannerOf } from '../board/planning';
import { unsetReferences } from '../capabilities/references';
import { overlaid } from '../config/data';
import { PATHS } from '../config/paths';
import type { ListingPlan, ServersApi } from '../contract/servers';
import { say, sentences } from '../messages';
import { descriptionsService } from './descriptions';
import { fingerprintOf } from './fingerprint';
import { launchOf, type Launch } from './launch';
import type { Prepared } from './lister';
import { keepListing } from './listings';
import { HIDDEN, maskedNames, maskedTarget, maskName } from './mask';
import { serverViews } from './views';

const NO_ENTRY: Failure = { kind: 'failed', message: say('servers.failed.noEntry') };
const CHANGED: Failure = { kind: 'failed', message: say('servers.failed.changed') };
const CANCELLED: Failure = { kind: 'failed', message: say('servers.failed.cancelled') };

function planOf(launch: Launch, { ticket, unset }: Prepared, line: number | undefined): ListingPlan {
  const target = maskedTarget(launch);
  const runsProgram = launch.transport === 'stdio';
  return {
    kind: 'planned',
    ticket,
    runsProgram,
    target,
    hidesSomething: target.some((word) => word.includes(HIDDEN)),
    folder: runsProgram && launch.cwd !== undefined ? maskName(launch.cwd) : undefined,
    names: maskedNames(launch),
    unset,
    sendsLogin: !runsProgram && launch.oauth,
    seconds: launch.seconds,
    line,
  };
}

export function serversService(desk: Desk): ServersApi {
  const { host } = desk;
  const described = new Map<string, readonly ToolDescription[]>();
  let cancellations = 0;

  /** From the file as it is now, not as it was last loaded. */
  async function lookUp(server: string) {
    const reading = await desk.refresh();
    if (reading.kind !== 'ready') return undefined;
    const data = overlaid(reading.document.data, reading.overlay);
    const launch = launchOf(data, server, host.place.profile);
    const unset = unsetReferences(data, reading.surroundings, server).map(({ message }) => message);
    return launch && { launch, data, unset, line: reading.document.lineOf([...PATHS.servers, server]) };
  }

  return {
    ...descriptionsService(desk, described),
    servers: ({ draft }) =>
      desk.answer((situation) => serverViews(situation.reading, plannerOf(situation)(draft).after)),
    async planListing({ server }) {
      const entry = await lookUp(server);
      if (!entry || !host.servers) return NO_ENTRY;
      const prepared = await host.servers.prepare(server, entry.launch);
      if (prepared.kind !== 'failed') return planOf(entry.launch, prepared, entry.line);
      return entry.unset.length > 0 ? { ...prepared, message: sentences(prepared.message, ...entry.unset) } : prepared;
    },
    async listTools({ server, ticket }) {
      const before = cancellations;
      const entry = await lookUp(server);
      if (!entry || !host.servers) return CHANGED;
      if (cancellations !== before) return CANCELLED;
      const listed = await host.servers.list(server, entry.launch, ticket);
      if (listed.kind === 'failed') return listed;
      const { tools, descriptions, skipped } = listed;
      described.set(server, descriptions);
      const listing = { server, tools, fingerprint: fingerprintOf(entry.launch), listedAt: Date.now() };
      const kept = await keepListing(host.store, await host.readHome(), entry.data, listing);
      await desk.refresh();
      return kept.kind === 'failed' ? kept : { kind: 'listed', count: tools.length, skipped };
    },
    async cancelListing() {
      cancellations++;
      host.servers?.cancel();
      return null;
    },
  };
}
