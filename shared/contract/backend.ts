import type { BoardApi } from './board';
import type { ShellApi } from './shell';

export type MenuCommand = 'undo' | 'redo' | 'review' | 'search';

export type BackendEvent =
  /** The open home may have changed: there is no need to wait for the next look. */
  | { readonly kind: 'changed' }
  /** Another config is open now. */
  | { readonly kind: 'opened' }
  | { readonly kind: 'menu'; readonly command: MenuCommand };

/** All that the renderer knows of the world. The window finds it at `window.toolboard`. */
export interface Backend {
  readonly board: BoardApi;
  /** These two are absent in the side panel. */
  readonly shell?: ShellApi;
  subscribe?(listener: (event: BackendEvent) => void): () => void;
}
