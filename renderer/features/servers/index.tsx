import type { PageEntry } from '../../state/page';

export const serversPage: PageEntry = { id: 'servers', label: 'ui.page.matrix', Content: () => null };
