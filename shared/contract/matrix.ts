import * as z from 'zod/mini';
import type { CapabilityView } from '../capabilities/types';
import type { Outcome } from '../host/host';
import type { Api } from './api';
import { draft, name, names, nothing, target } from './intents';
import type { BoardView, Explanation, Preview } from './views';

export const matrixArguments = {
  /** Reads the home again. The other calls answer from the latest reading, and read no file themselves. */
  load: nothing,
  /** Like `load`, but gives null if nothing has changed since the stamp `since`. */
  look: z.strictObject({ since: z.optional(z.number()) }),
  /**
   * The cells and effects of a draft. Besides the platforms it covers cron jobs, webhook routes, the parts with
   * settings, and the parts in `parts`. With the `stamps` of an earlier preview as `since`, its `columns` holds only
   * those that have changed. A click changes few, and all of them together can be hundreds of kilobytes.
   * `isAhead` says that the user has yet to take the draft's last step, and may never do so.
   */
  preview: z.strictObject({
    draft,
    parts: z.optional(names),
    since: z.optional(z.record(z.string(), z.number())),
    isAhead: z.optional(z.boolean()),
  }),
  /** Why a cell is as it is. Without a column, it explains the row's Block everywhere switch. */
  explain: z.strictObject({ draft, target, column: z.optional(name) }),
  /**
   * Reads the home again, and probes the endpoints on this machine. `test` names one capability whose endpoint is
   * probed even if it is remote.
   */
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
