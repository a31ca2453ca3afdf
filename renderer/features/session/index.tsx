import type { PageEntry } from '../../state/page';

export const sessionPage: PageEntry = { id: 'session', label: 'ui.page.matrix', Content: () => null };
