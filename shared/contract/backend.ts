import type { BoardApi } from './board';
import type { ShellApi } from './shell';

export type MenuCommand = 'undo' | 'redo' | 'review' | 'search';

export type BackendEvent =
  /** The open home may have changed, so the page should look now instead of at its next poll. */
  | { readonly kind: 'changed' }
  /** Another config is open now. */
  | { readonly kind: 'opened' }
  | { readonly kind: 'menu'; readonly command: MenuCommand };

/** All that the renderer can reach outside its page. The window finds it at `window.toolboard`. */
export interface Backend {
  readonly board: BoardApi;
  /** `shell` and `subscribe` are absent in the side panel. */
  readonly shell?: ShellApi;
  subscribe?(listener: (event: BackendEvent) => void): () => void;
}
