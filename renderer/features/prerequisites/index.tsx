import type { PageEntry } from '../../state/page';

export const prerequisitesPage: PageEntry = { id: 'prerequisites', label: 'ui.page.matrix', Content: () => null };
