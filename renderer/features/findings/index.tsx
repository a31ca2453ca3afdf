import type { PageEntry } from '../../state/page';

export const findingsPage: PageEntry = { id: 'findings', label: 'ui.page.matrix', Content: () => null };
