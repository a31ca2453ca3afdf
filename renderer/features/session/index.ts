import type { PageEntry } from '../../state/page';
import { SessionPage } from './SessionPage';

export const sessionPage: PageEntry = { id: 'session', label: 'session.page', Content: SessionPage };
