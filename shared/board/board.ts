import type { BoardApi } from '../contract/board';
import { findingsService } from '../findings/service';
import { hermesService } from '../hermes/service';
import { historyService } from '../history/service';
import { serversService } from '../servers/service';
import { toolsetsService } from '../toolsets/service';
import { createDesk } from './desk';
import type { Host } from './host';
import type { BoardOptions } from './reading';
import { matrixService } from './service';

/** The one service behind the window, the panel and the command line. */
export function createBoard(host: Host, options: BoardOptions = {}): BoardApi {
  const desk = createDesk(host, options);
  return {
    ...findingsService(desk),
    ...hermesService(desk),
    ...historyService(desk),
    ...matrixService(desk),
    ...serversService(desk),
    ...toolsetsService(desk),
  };
}
