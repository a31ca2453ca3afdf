import type { PageEntry } from '../../state/page';

export const toolsetsPage: PageEntry = { id: 'toolsets', label: 'ui.page.matrix', Content: () => null };
