import type { BoardApi } from './contract/board';
import { findingsService } from './findings/service';
import { hermesService } from './hermes/service';
import { historyService } from './history/service';
import { upgradeHistory } from './history/upgrade';
import type { BoardOptions } from './home/files';
import { openHome } from './home/home';
import type { Host } from './host/host';
import { matrixService } from './matrix/service';
import { serversService } from './servers/service';
import { toolsetsService } from './toolsets/service';

/** The one service behind the window, the panel and the command line. */
export function createBoard(host: Host, options: BoardOptions = {}): BoardApi {
  const home = openHome(host, options, upgradeHistory);
  return {
    ...findingsService(home),
    ...hermesService(home),
    ...historyService(home),
    ...matrixService(home),
    ...serversService(home),
    ...toolsetsService(home),
  };
}
