import * as z from 'zod/mini';
import type { CapabilityView } from '../capabilities/types';
import type { Outcome } from '../host/host';
import type { Api } from './api';
import { draft, name, names, nothing, target } from './intents';
import type { BoardView, Explanation, Preview } from './views';

export const matrixArguments = {
  /** Reads the home again. The other calls answer from what this one read last. */
  load: nothing,
  /** Loads, but gives nothing while every answer of the board is still as it was at that stamp. */
  look: z.strictObject({ since: z.optional(z.number()) }),
  /** Of the parts it has the jobs, the routes, those with settings, and these `parts`. */
  preview: z.strictObject({ draft, parts: z.optional(names) }),
  /** Without a column, it explains the Block everywhere switch. */
  explain: z.strictObject({ draft, target, column: z.optional(name) }),
  /** Looks again and probes loopback endpoints; `test` names a capability whose endpoint to probe wherever it is. */
  capabilities: z.strictObject({ test: z.optional(name) }),
  /** Without a version, the catalog is picked automatically again. */
  chooseCatalog: z.strictObject({ version: z.optional(name) }),
};

export interface StampedView {
  readonly view: BoardView;
  readonly stamp: number;
}

/** `null` means that the config is broken now, or that the target is gone: load again. */
interface MatrixResults {
  load: BoardView;
  look: StampedView | null;
  preview: Preview | null;
  explain: Explanation | null;
  capabilities: readonly CapabilityView[];
  chooseCatalog: Outcome;
}

export type MatrixApi = Api<typeof matrixArguments, MatrixResults>;
