import type { Desk } from '../board/desk';
import type { ServersApi } from '../contract/servers';

export const serversService = (_desk: Desk): ServersApi => ({});
