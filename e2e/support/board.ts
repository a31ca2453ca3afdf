import type { Page } from '@playwright/test';
import type { Backend } from '../../shared/contract/backend';
import type { BoardApi } from '../../shared/contract/board';

declare global {
  /** The page's Backend, for code that `page.evaluate` runs. */
  const toolboard: Required<Backend> & { board: BoardApi };
}

export const TELEGRAM_CONFIG = '# Mine\nplatform_toolsets:\n  telegram: [terminal, file, web]\n';

export const checkbox = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });

export const openPlace = (page: Page) => page.evaluate(async () => (await toolboard.board.load({})).place);
