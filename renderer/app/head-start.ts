import type { Backend } from '../../shared/contract/backend';

declare global {
  interface Window {
    readonly toolboard: Required<Backend>;
  }
}

// The page's first lines: the main process reads the home while this one sets up React, Intl and its fonts.
export const storedPreferences = window.toolboard.shell.preferences({});
// The board keeps what it works out. If this fails, so does the same question later, which shows the error.
window.toolboard.board.preview({ draft: [], whatIf: [] }).catch(() => undefined);
