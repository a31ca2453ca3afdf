import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog';
import { getIn, type Mapping } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import { CONTEXT_ENGINE_PATH } from '../config/settings';
import type { Difference } from '../contract/hermes';
import { withColumnKeys, withSurfaceKeys } from '../contract/surface-keys';
import type { HomeFacts, InstalledRelease, Outcome, Store } from '../host/host';
import type { UnansweredPart } from '../host/installed-hermes';
import { readStored, writeStored } from '../host/stored';
import { otherPlugins } from './question';
import { enabledPlugins } from './user-plugins';

/** What the installed Hermes last answered. Its keys are those of the stored file. */
export interface StoredAnswer {
  /** A fingerprint of the installation and the enabled plugins that gave the catalog. */
  readonly source: string;
  /** A fingerprint of the files that decide what the plugins register. Toolboard's first release did not store it. */
  readonly files?: string;
  readonly catalog: Catalog;
  /** A fingerprint of the question to which `differences` is the answer. */
  readonly question: string;
  readonly differences: readonly Difference[];
  /** The enabled plugins that failed to load, or registered nothing. */
  readonly unloaded: readonly string[];
  /** The settings that kept columns from being compared, and all the columns that were not compared. */
  readonly skipped?: { readonly settings: readonly string[]; readonly columns: readonly string[] };
  readonly misses?: readonly UnansweredPart[];
}

const FILE = 'hermes.json';
const FORMAT = 1;

export const sourceOf = ({ folder, version, configVersion }: InstalledRelease, data: Mapping): string =>
  fingerprint([folder, version, configVersion, otherPlugins(data)]);

export const filesOf = (facts: HomeFacts, data: Mapping): string =>
  fingerprint([
    enabledPlugins(facts, data).map(({ stamp }) => stamp),
    facts.envStamp,
    getIn(data, CONTEXT_ENGINE_PATH),
  ]);

/** Whether Hermes and its plugins are still those that gave the answer's catalog. */
export function isFromThisHermes({ source, files }: StoredAnswer, facts: HomeFacts, data: Mapping): boolean {
  const { installation } = facts;
  if (!installation || source !== sourceOf(installation, data)) return false;
  return files === undefined || files === filesOf(facts, data);
}

/** The answer's shape was checked before it was written, so a read only has to check the checksum. */
const answerFile = z
  .object({ asked: z.custom<StoredAnswer>(), checksum: z.string() })
  .check(z.refine(({ asked, checksum }) => fingerprint(asked) === checksum));

/** Only these two fields name columns. The catalog's keys are names of tools, which must stay as they are. */
const renamed = (answer: StoredAnswer, rename: (value: unknown) => unknown): StoredAnswer =>
  ({ ...answer, differences: rename(answer.differences), skipped: rename(answer.skipped) }) as StoredAnswer;

export async function readStoredAnswer(store: Store): Promise<StoredAnswer | undefined> {
  const file = await readStored(store, FILE, FORMAT, answerFile);
  return file && renamed(file.asked, withColumnKeys);
}

export function storeAnswer(store: Store, answer: StoredAnswer): Promise<Outcome> {
  const stored = renamed(answer, withSurfaceKeys);
  return writeStored(store, FILE, FORMAT, { checksum: fingerprint(stored), asked: stored });
}
