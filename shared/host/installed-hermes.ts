import type { Catalog } from '../catalog/catalog';
import type { Failure } from './host';

/** All that Hermes' choice of tools depends on, as JSON, and without anything that could be a secret. */
export interface HermesQuestion {
  readonly config: object;
  /** Variables that get a placeholder. */
  readonly credentials: readonly string[];
  readonly customToolsets: readonly { readonly name: string; readonly members: readonly string[] }[];
  readonly servers: readonly {
    readonly name: string;
    readonly tools: readonly string[];
    readonly utilities: readonly { readonly name: string; readonly label: string }[];
  }[];
}

export interface Answer {
  readonly kind: 'answered';
  readonly catalog: Catalog;
  readonly selected: readonly { readonly surface: string; readonly tools: readonly string[] }[];
  /** Enabled plugins that did not load in the scratch home. */
  readonly unloaded: readonly string[];
}

/** Runs the installed Hermes in a scratch home, on request only. */
export interface InstalledHermes {
  ask(question: HermesQuestion): Promise<Answer | Failure>;
}
