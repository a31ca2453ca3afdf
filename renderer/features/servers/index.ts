import type { PageEntry } from '../../state/page';
import { ServersPage } from './ServersPage';

export const serversPage: PageEntry = { id: 'servers', label: 'servers.tab', Content: ServersPage };
