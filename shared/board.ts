import { accessService } from './access/service';
import type { BoardApi, CommonApi } from './contract/board';
import { findingsService } from './findings/service';
import { hermesService } from './hermes/service';
import { historyService } from './history/service';
import { upgradeHistory } from './history/upgrade';
import type { BoardOptions } from './home/files';
import { openHome } from './home/home';
import type { Host, LocalHost } from './host/host';
import { reportsService } from './matrix/reports';
import { matrixService } from './matrix/service';
import { listingService } from './servers/listing-service';
import { createListingMemory } from './servers/memory';
import { serversService } from './servers/service';
import { toolsetsService } from './toolsets/service';
import { usageService } from './usage/service';

/** The one service behind the window, the panel and the command line. */
export function createBoard(host: LocalHost, options?: BoardOptions): BoardApi;
export function createBoard(host: Host, options?: BoardOptions): CommonApi;
export function createBoard(host: Host, options: BoardOptions = {}): CommonApi {
  const home = openHome(host, options, upgradeHistory);
  const listings = createListingMemory();
  return {
    ...accessService(home),
    ...findingsService(home),
    ...historyService(home),
    ...matrixService(home),
    ...reportsService(home),
    ...serversService(home, listings),
    ...toolsetsService(home),
    ...usageService(home),
    ...(host.hermes && hermesService(home, host.hermes)),
    ...(host.servers && listingService(home, host.servers, listings)),
  };
}
