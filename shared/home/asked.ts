import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog';
import type { Mapping } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import type { Difference } from '../contract/hermes';
import type { Outcome, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import type { Installed } from './catalog-choice';
import { otherPlugins } from './question';

/** What the installed Hermes last said. */
export interface Asked {
  /** The installation and the plugins that the catalog belongs to. */
  readonly source: string;
  readonly catalog: Catalog;
  /** The question that the differences belong to. */
  readonly question: string;
  readonly differences: readonly Difference[];
  readonly unloaded: readonly string[];
}

const FILE = 'hermes.json';
const FORMAT = 1;

export const sourceOf = ({ folder, version, configVersion }: Installed, data: Mapping): string =>
  fingerprint([folder, version, configVersion, otherPlugins(data)]);

/** Its shape was checked before it was written, so the checksum is all that a read needs. */
const askedFile = z
  .object({ asked: z.custom<Asked>(), checksum: z.string() })
  .check(z.refine(({ asked, checksum }) => fingerprint(asked) === checksum));

export const readAsked = async (store: Store): Promise<Asked | undefined> =>
  (await readStored(store, FILE, FORMAT, askedFile))?.asked;

export const writeAsked = (store: Store, asked: Asked): Promise<Outcome> =>
  writeStored(store, FILE, FORMAT, { checksum: fingerprint(asked), asked });
