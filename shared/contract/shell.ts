import * as z from 'zod/mini';
import type { Outcome } from '../host/host';
import type { Api } from './api';
import { draft, name, names, nothing, type Draft } from './intents';

export const preferences = z.strictObject({
  theme: z.optional(z.enum(['system', 'light', 'dark'])),
  language: z.optional(z.enum(['system', 'en', 'pt-BR'])),
  /** The chosen platforms; empty for the suggested ones. */
  columns: z.optional(names),
  /** The period whose calls the matrix shows; zero for none. */
  usageDays: z.optional(z.literal([0, 7, 30, 90])),
});
export type Preferences = z.infer<typeof preferences>;

const destination = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('dialog') }),
  /** Writes an empty config.yaml where the open one is missing. */
  z.strictObject({ kind: z.literal('create') }),
  z.strictObject({ kind: z.literal('example') }),
  /** Leaves the example for the place that was open before it, even if that has no config yet. */
  z.strictObject({ kind: z.literal('back') }),
  z.strictObject({ kind: z.literal('profile'), name }),
  /** The path must be one of the recent ones that `places` returned. */
  z.strictObject({ kind: z.literal('recent'), path: z.string() }),
]);
export type Destination = z.infer<typeof destination>;

/** What only the window can do. */
export const shellArguments = {
  places: nothing,
  /** Opens another config. It asks the user first if that would drop a draft. */
  open: z.strictObject({ destination }),
  preferences: nothing,
  /** Merges these into the stored ones. */
  setPreferences: preferences,
  /**
   * Gives the main process the open file's draft, so that it can ask before closing, and restore the draft after the
   * page has crashed or reloaded.
   */
  keepDraft: z.strictObject({ draft }),
  keptDraft: nothing,
  copyText: z.strictObject({ text: z.string().check(z.maxLength(1_000_000)) }),
  revealConfig: nothing,
  /** Opens the system's dialog. The answer is null if the user cancels it. */
  pickFolder: nothing,
};

interface ShellResults {
  places: { readonly profiles: readonly string[]; readonly recent: readonly string[] };
  open: Outcome | { readonly kind: 'cancelled' };
  preferences: Preferences;
  setPreferences: Preferences;
  keepDraft: null;
  keptDraft: Draft;
  copyText: null;
  revealConfig: null;
  pickFolder: string | null;
}

export type ShellApi = Api<typeof shellArguments, ShellResults>;
