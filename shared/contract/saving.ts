import * as z from 'zod/mini';
import type { Api } from './api';
import { draft } from './intents';
import type { Review, SaveResult } from './views';

const decision = { draft, declinePlugin: z.boolean() };

export const savingArguments = {
  review: z.strictObject(decision),
  save: z.strictObject({ ...decision, ticket: z.string() }),
  /** Whether a save whose answer was lost went through, from its review's `revision` and `fingerprint`. */
  saveOutcome: z.strictObject({ baseRevision: z.string(), sent: z.string() }),
};

interface SavingResults {
  /** `null` means that the config is broken now: load again. */
  review: Review | null;
  save: SaveResult;
  /** `unknown`: something else has changed the file. */
  saveOutcome: 'saved' | 'unsaved' | 'unknown';
}

export type SavingApi = Api<typeof savingArguments, SavingResults>;
