import type { Catalog } from '../catalog/catalog';
import type { Failure, Store } from './host';

/** All that Hermes' choice of tools depends on, as JSON, and without anything that could be a secret. */
export interface HermesQuestion {
  readonly config: object;
  /** Variables that get a placeholder. */
  readonly credentials: readonly string[];
  /** Those that the plugins require. Each gets a placeholder if it is set. */
  readonly variables?: readonly string[];
  readonly customToolsets: readonly { readonly name: string; readonly members: readonly string[] }[];
  readonly servers: readonly {
    readonly name: string;
    readonly tools: readonly string[];
    readonly utilities: readonly { readonly name: string; readonly label: string }[];
  }[];
}

/** A part of the question that Hermes could not answer: a catalog field, a surface or a step. */
export interface Miss {
  readonly part: string;
  readonly error: string;
}

export interface Answer {
  readonly kind: 'answered';
  readonly catalog: Partial<Catalog> & Pick<Catalog, 'hermesVersion' | 'tools'>;
  readonly selected: readonly { readonly surface: string; readonly tools: readonly string[] }[];
  /** Enabled plugins that failed in the scratch home, or registered nothing there. */
  readonly unloaded: readonly string[];
  readonly misses: readonly Miss[];
}

export interface InstalledHermes {
  /** Runs it in a scratch home. */
  ask(question: HermesQuestion): Promise<Answer | Failure>;
  /** Then, as with `noAsk`, it is started only on request. */
  maySyncPackages(): boolean;
  readonly noAsk?: boolean;
  /** The user's own files, outside every home. */
  readonly userStore: Store;
}
