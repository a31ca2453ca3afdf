import { accessArguments } from './contract/access';
import { activityArguments } from './contract/activity';
import type { BoardApi } from './contract/board';
import { findingsArguments } from './contract/findings';
import { hermesArguments } from './contract/hermes';
import { historyArguments } from './contract/history';
import { matrixArguments } from './contract/matrix';
import { releasesArguments } from './contract/releases';
import { reportsArguments } from './contract/reports';
import { savingArguments } from './contract/saving';
import { serversArguments } from './contract/servers';
import { sharingArguments } from './contract/sharing';
import { toolsetsArguments } from './contract/toolsets';
import { usageArguments } from './contract/usage';
import { upgradeHistory } from './history/upgrade';
import { openHome, type Home } from './home/home';
import type { HomeOptions, ProfileReadings } from './home/profiles';
import type { Host } from './host/host';
import { profilesService, type ProfileBoard } from './profiles/service';

export type { ProfileReadings };

type Service<Call extends string> = Record<Call, (argument: never) => Promise<unknown>>;

/**
 * Stands in for a service, and loads its code at the first call. A command thus loads only the services that it uses.
 */
function onDemand<Call extends string, Loaded extends Service<Call>>(
  schemas: Record<Call, unknown>,
  load: () => Promise<Loaded>,
): Loaded {
  let loading: Promise<Loaded> | undefined;
  const standIn = (call: Call) => async (argument: never) => (await (loading ??= load()))[call](argument);
  return Object.fromEntries((Object.keys(schemas) as Call[]).map((call) => [call, standIn(call)])) as Loaded;
}

/** The MCP page's two services share what has been listed since the board was opened. */
async function loadServerServices(home: Home) {
  const { createListingMemory } = await import('./servers/memory');
  const { serversService } = await import('./servers/service');
  const { listingService } = await import('./servers/listing-service');
  const listings = createListingMemory();
  return { ...serversService(home, listings), ...listingService(home, home.host.servers, listings) };
}

function createProfileBoard(host: Host, options: HomeOptions): ProfileBoard {
  const home = openHome(host, options, upgradeHistory);
  return {
    ...onDemand(accessArguments, async () => (await import('./access/service')).accessService(home)),
    ...onDemand(activityArguments, async () => (await import('./activity/service')).activityService(home)),
    ...onDemand(findingsArguments, async () => (await import('./findings/service')).findingsService(home)),
    ...onDemand(hermesArguments, async () => (await import('./hermes/service')).hermesService(home, host.hermes)),
    ...onDemand(historyArguments, async () => (await import('./history/service')).historyService(home)),
    ...onDemand(matrixArguments, async () => (await import('./matrix/service')).matrixService(home)),
    ...onDemand(releasesArguments, async () => (await import('./releases/service')).releasesService(home)),
    ...onDemand(reportsArguments, async () => (await import('./matrix/reports')).reportsService(home)),
    ...onDemand(savingArguments, async () => (await import('./saving/service')).savingService(home)),
    ...onDemand(serversArguments, () => loadServerServices(home)),
    ...onDemand(sharingArguments, async () => (await import('./sharing/service')).sharingService(home)),
    ...onDemand(toolsetsArguments, async () => (await import('./toolsets/service')).toolsetsService(home)),
    ...onDemand(usageArguments, async () => (await import('./usage/service')).usageService(home)),
  };
}

/** The one service behind the window, the panel and the command line. */
export function createBoard(host: Host, options: HomeOptions = {}): BoardApi {
  const { readings = new Map() } = options;
  const open = createProfileBoard(host, { ...options, readings });
  // The open board keeps the readings current for the boards that review a change in other profiles.
  const boardBeside = (other: Host) => createProfileBoard(other, { ...options, readings, reusesReadings: true });
  return { ...open, ...profilesService(host, open, boardBeside) };
}
