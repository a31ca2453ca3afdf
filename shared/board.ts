import { accessService } from './access/service';
import { activityService } from './activity/service';
import type { BoardApi } from './contract/board';
import { findingsService } from './findings/service';
import { hermesService } from './hermes/service';
import { historyService } from './history/service';
import { upgradeHistory } from './history/upgrade';
import type { BoardOptions } from './home/files';
import { openHome } from './home/home';
import type { Host } from './host/host';
import { reportsService } from './matrix/reports';
import { matrixService } from './matrix/service';
import { profilesService, type ProfileBoard } from './profiles/service';
import { releasesService } from './releases/service';
import { listingService } from './servers/listing-service';
import { createListingMemory } from './servers/memory';
import { serversService } from './servers/service';
import { sharingService } from './sharing/service';
import { toolsetsService } from './toolsets/service';
import { usageService } from './usage/service';

function createProfileBoard(host: Host, options: BoardOptions): ProfileBoard {
  const home = openHome(host, options, upgradeHistory);
  const listings = createListingMemory();
  return {
    ...accessService(home),
    ...activityService(home),
    ...findingsService(home),
    ...historyService(home),
    ...matrixService(home),
    ...releasesService(home),
    ...reportsService(home),
    ...serversService(home, listings),
    ...sharingService(home),
    ...toolsetsService(home),
    ...usageService(home),
    ...hermesService(home, host.hermes),
    ...listingService(home, host.servers, listings),
  };
}

/** The one service behind the window, the panel and the command line. */
export function createBoard(host: Host, options: BoardOptions = {}): BoardApi {
  const open = createProfileBoard(host, options);
  return { ...open, ...profilesService(host, open, (other) => createProfileBoard(other, options)) };
}
