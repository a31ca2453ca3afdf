import * as z from 'zod/mini';
import { catalogSchema } from '../catalog/catalog';
import type { Store } from './store';
import type { Failure } from './outcome';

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

export const errorText = z.string().check(z.overwrite((error) => error.slice(0, 300)));

/** A part of the question that Hermes could not answer: a catalog field, a platform or a step. */
const unansweredPart = z.object({ part: z.string(), error: errorText });
export type UnansweredPart = z.infer<typeof unansweredPart>;

export const answerSchema = z.object({
  catalog: z.extend(z.partial(catalogSchema), z.pick(catalogSchema, { hermesVersion: true, tools: true }).shape),
  selected: z.array(z.object({ surface: z.string(), tools: z.array(z.string()) })),
  /** Enabled plugins that failed in the scratch home, or registered nothing there. */
  unloaded: z.array(z.string()),
  misses: z.array(unansweredPart),
});
export type Answer = { readonly kind: 'answered' } & z.infer<typeof answerSchema>;

export interface InstalledHermes {
  /** Runs it in a scratch home. */
  ask(question: HermesQuestion): Promise<Answer | Failure>;
  /** Then, as with `noAsk`, it is started only on request. */
  maySyncPackages(): boolean;
  readonly noAsk?: boolean;
  /** The user's own files, outside every home. */
  readonly userStore: Store;
}
