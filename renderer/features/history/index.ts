import type { PageEntry } from '../../state/page';
import { PAGE } from './Drift';
import { HistoryPage } from './HistoryPage';

export { DriftBanner } from './Drift';

export const historyPage: PageEntry = { id: PAGE, label: 'history.title', Content: HistoryPage };
