import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog';
import { getIn, type Mapping } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import { CONTEXT_ENGINE_PATH } from '../config/settings';
import type { Difference } from '../contract/hermes';
import { withColumnKeys, withSurfaceKeys } from '../contract/surface-keys';
import type { HomeFacts, Outcome, Store } from '../host/host';
import type { Miss } from '../host/installed-hermes';
import { readStored, writeStored } from '../host/stored';
import type { Installed } from './catalog-choice';
import { otherPlugins } from './question';
import { enabledPlugins } from './user-plugins';

/** What the installed Hermes last said. */
export interface Asked {
  /** The installation and the plugins that the catalog belongs to. */
  readonly source: string;
  /** The files that decide what the plugins register. The first release did not note them. */
  readonly files?: string;
  readonly catalog: Catalog;
  /** The question that the differences belong to. */
  readonly question: string;
  readonly differences: readonly Difference[];
  readonly unloaded: readonly string[];
  /** The settings that kept columns from being compared, and all the columns that were not. */
  readonly skipped?: { readonly settings: readonly string[]; readonly columns: readonly string[] };
  readonly misses?: readonly Miss[];
}

const FILE = 'hermes.json';
const FORMAT = 1;

export const sourceOf = ({ folder, version, configVersion }: Installed, data: Mapping): string =>
  fingerprint([folder, version, configVersion, otherPlugins(data)]);

export const filesOf = (facts: HomeFacts, data: Mapping): string =>
  fingerprint([
    enabledPlugins(facts, data).map(({ stamp }) => stamp),
    facts.envStamp,
    getIn(data, CONTEXT_ENGINE_PATH),
  ]);

/** Its shape was checked before it was written, so the checksum is all that a read needs. */
const askedFile = z
  .object({ asked: z.custom<Asked>(), checksum: z.string() })
  .check(z.refine(({ asked, checksum }) => fingerprint(asked) === checksum));

/** Only these two fields name columns. The catalog's keys are names of tools, which must stay as they are. */
const renamed = (asked: Asked, rename: (value: unknown) => unknown): Asked =>
  ({ ...asked, differences: rename(asked.differences), skipped: rename(asked.skipped) }) as Asked;

export async function readAsked(store: Store): Promise<Asked | undefined> {
  const file = await readStored(store, FILE, FORMAT, askedFile);
  return file && renamed(file.asked, withColumnKeys);
}

export function writeAsked(store: Store, asked: Asked): Promise<Outcome> {
  const stored = renamed(asked, withSurfaceKeys);
  return writeStored(store, FILE, FORMAT, { checksum: fingerprint(stored), asked: stored });
}
