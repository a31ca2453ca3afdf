import { compareVersions, type Catalog } from '../catalog/catalog';
import { DEFAULT_RELEASE, releaseForConfigVersion, releaseForVersion, RELEASES } from '../catalog/releases';
import type { ReadyBoard } from '../contract/views';
import type { HomeFacts, Outcome, Store } from './host';
import { readStored, writeStored } from './stored';

export interface CatalogChoice {
  readonly catalog: Catalog;
  readonly verified: boolean;
  readonly pickedBy: ReadyBoard['catalog']['pickedBy'];
}

const PREFERENCES = 'preferences.json';
const FORMAT = 1;

export async function readChosenVersion(store: Store): Promise<string | undefined> {
  const version = (await readStored(store, PREFERENCES, FORMAT))?.catalog;
  return typeof version === 'string' ? version : undefined;
}

export const chooseVersion = (store: Store, version: string | undefined): Promise<Outcome> =>
  writeStored(store, PREFERENCES, FORMAT, { catalog: version });

/** 0.20.2 gives the same answers as 0.20.3. */
const FIRST_VERIFIED = '0.20.2';
const isVerified = (version: string): boolean =>
  compareVersions(version, FIRST_VERIFIED) >= 0 && compareVersions(version, DEFAULT_RELEASE.catalog.hermesVersion) <= 0;

export function pickCatalog(clues: {
  readonly file?: Catalog;
  readonly chosen?: string;
  readonly installation?: HomeFacts['installation'];
  readonly configVersion?: number;
}): CatalogChoice {
  const { file, chosen, installation, configVersion } = clues;
  if (file) return { catalog: file, verified: isVerified(file.hermesVersion), pickedBy: 'file' };
  const wanted = RELEASES.find(({ catalog }) => catalog.hermesVersion === chosen);
  if (wanted) return { ...wanted, pickedBy: 'user' };

  const version = installation?.version;
  if (version !== undefined && isVerified(version)) return { ...releaseForVersion(version), pickedBy: 'installation' };
  // Installs between two releases exist, so their config version tells more than their number.
  const installed = installation?.configVersion;
  if (installed !== undefined || version !== undefined) {
    const release = installed === undefined ? releaseForVersion(version ?? '') : releaseForConfigVersion(installed);
    const verified = release.verified && version === undefined && release.configVersion === installed;
    return { catalog: release.catalog, verified, pickedBy: 'installation' };
  }
  if (configVersion === undefined) return { ...DEFAULT_RELEASE, pickedBy: 'default' };
  const release = releaseForConfigVersion(configVersion);
  return {
    catalog: release.catalog,
    verified: release.verified && configVersion <= release.configVersion,
    pickedBy: 'config',
  };
}
