import { capabilitiesPage } from '../features/capabilities';
import { findingsPage } from '../features/findings';
import { historyPage } from '../features/history';
import { MatrixPage } from '../features/matrix';
import { serversPage } from '../features/servers';
import { sessionPage } from '../features/session';
import { toolsetsPage } from '../features/toolsets';
import type { PageEntry } from '../state/page';

/** The window's tabs, in order. The first is shown at the start. */
export const pages: readonly [PageEntry, ...PageEntry[]] = [
  { id: 'matrix', label: 'ui.page.matrix', Content: MatrixPage },
  capabilitiesPage,
  toolsetsPage,
  sessionPage,
  serversPage,
  findingsPage,
  historyPage,
];
