import type { PageEntry } from '../../state/page';
import { FindingsPage, ProblemCount } from './FindingsPage';

export const findingsPage: PageEntry = {
  id: 'findings',
  label: 'ui.page.findings',
  Content: FindingsPage,
  Hint: ProblemCount,
};
