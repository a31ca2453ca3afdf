import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog';
import { DEFAULT_RELEASE, isVerified, releaseForConfigVersion, releaseForVersion, RELEASES } from '../catalog/releases';
import type { Mapping } from '../config/data';
import type { ReadyBoard } from '../contract/views';
import type { HomeFacts, Outcome, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import { filesOf, sourceOf, type Asked } from './asked';

export interface CatalogChoice {
  readonly catalog: Catalog;
  readonly verified: boolean;
  readonly pickedBy: ReadyBoard['catalog']['pickedBy'];
  /** The catalog is the one that the installed Hermes gave. */
  readonly isHermesOwn?: boolean;
}

export type Installed = NonNullable<HomeFacts['installation']>;

const PREFERENCES = 'preferences.json';
const FORMAT = 1;

export const readChosenVersion = async (store: Store): Promise<string | undefined> =>
  (await readStored(store, PREFERENCES, FORMAT, z.object({ catalog: z.string() })))?.catalog;

export const chooseVersion = (store: Store, version: string | undefined): Promise<Outcome> =>
  writeStored(store, PREFERENCES, FORMAT, { catalog: version });

/** The nearest catalog, under the version whose rules the installation follows. */
export function catalogForInstallation({ version, configVersion }: Installed): CatalogChoice | undefined {
  const bySchema = configVersion === undefined ? undefined : releaseForConfigVersion(configVersion);
  // An install between two releases keeps the older one's number, and only its config version tells.
  const isAhead =
    bySchema && (version === undefined || bySchema.configVersion > releaseForVersion(version).configVersion);
  if (isAhead) {
    const verified = bySchema.verified && bySchema.configVersion === configVersion;
    return { catalog: bySchema.catalog, verified, pickedBy: 'installation' };
  }
  if (version === undefined) return undefined;
  const catalog = { ...releaseForVersion(version).catalog, hermesVersion: version };
  return { catalog, verified: isVerified(version), pickedBy: 'installation' };
}

export function pickCatalog(clues: {
  readonly file?: Catalog;
  readonly chosen?: string;
  readonly installation?: Installed;
  readonly configVersion?: number;
}): CatalogChoice {
  const { file, chosen, installation, configVersion } = clues;
  if (file) return { catalog: file, verified: isVerified(file.hermesVersion), pickedBy: 'file' };
  const wanted = RELEASES.find(({ version }) => version === chosen);
  if (wanted) return { catalog: wanted.catalog, verified: wanted.verified, pickedBy: 'user' };
  const installed = installation && catalogForInstallation(installation);
  if (installed) return installed;
  const { catalog, verified } = configVersion === undefined ? DEFAULT_RELEASE : releaseForConfigVersion(configVersion);
  return { catalog, verified, pickedBy: configVersion === undefined ? 'default' : 'config' };
}

/** Hermes' own catalog replaces a guessed one for as long as the installation and its plugins are those that gave it. */
export function preferAsked(choice: CatalogChoice, data: Mapping, facts: HomeFacts, asked?: Asked): CatalogChoice {
  const { installation } = facts;
  const isGuessed = choice.pickedBy !== 'file' && choice.pickedBy !== 'user';
  if (!isGuessed || !asked || !installation || asked.source !== sourceOf(installation, data)) return choice;
  if (asked.files !== undefined && asked.files !== filesOf(facts, data)) return choice;
  const verified = asked.differences.length === 0 && (!asked.misses?.length || choice.verified);
  return { catalog: asked.catalog, verified, pickedBy: 'installation', isHermesOwn: true };
}
