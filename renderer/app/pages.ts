import type { ComponentType } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import type { MessageId } from '../../shared/messages';
import { MatrixPage } from '../features/matrix';

export interface PageEntry {
  readonly id: string;
  readonly label: MessageId;
  readonly Content: ComponentType<{ board: ReadyBoard }>;
  /** Drawn after the tab's label, such as a count. */
  readonly Hint?: ComponentType;
}

/** The window's tabs, in order. The first is shown at the start. */
export const pages: readonly [PageEntry, ...PageEntry[]] = [
  { id: 'matrix', label: 'ui.page.matrix', Content: MatrixPage },
];
