import type { PageEntry } from '../../state/page';

export const historyPage: PageEntry = { id: 'history', label: 'ui.page.matrix', Content: () => null };
