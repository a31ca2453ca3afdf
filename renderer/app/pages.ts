import type { ComponentType } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import type { MessageId } from '../../shared/messages';
import { ACCESS_PAGE } from '../features/access';
import { CapabilitiesPage } from '../features/capabilities';
import { FindingsPage, ProblemCount } from '../features/findings';
import { HistoryPage, HISTORY_PAGE } from '../features/history';
import { MatrixPage } from '../features/matrix';
import { ServersPage } from '../features/servers';
import { TOOLSETS_PAGE, ToolsetsPage } from '../features/toolsets';
import { AccessCounts, AccessViews } from './AccessViews';

export interface PageEntry {
  readonly id: string;
  readonly label: MessageId;
  readonly Content: ComponentType<{ board: ReadyBoard }>;
  /** Drawn after the tab's label, such as a count. */
  readonly Hint?: ComponentType;
}

/** The pages of the window and of the side panel, in order. The first is shown at the start. */
export const pages: readonly [PageEntry, ...PageEntry[]] = [
  { id: 'matrix', label: 'ui.page.matrix', Content: MatrixPage },
  { id: ACCESS_PAGE, label: 'access.page', Content: AccessViews, Hint: AccessCounts },
  { id: 'capabilities', label: 'prerequisites.title', Content: CapabilitiesPage },
  { id: TOOLSETS_PAGE, label: 'toolsets.page', Content: ToolsetsPage },
  { id: 'servers', label: 'servers.tab', Content: ServersPage },
  { id: 'findings', label: 'ui.page.findings', Content: FindingsPage, Hint: ProblemCount },
  { id: HISTORY_PAGE, label: 'history.title', Content: HistoryPage },
];
