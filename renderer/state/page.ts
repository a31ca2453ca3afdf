import { createContext, type ComponentType } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import type { MessageId } from '../../shared/messages';

/** Whether the pages and their dialogs are there to go to, beside the matrix. */
export const HasPages = createContext(false);

export interface PageEntry {
  readonly id: string;
  readonly label: MessageId;
  readonly Content: ComponentType<{ board: ReadyBoard }>;
  /** Drawn after the tab's label, such as a count. */
  readonly Hint?: ComponentType;
}
