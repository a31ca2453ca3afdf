import { compareVersions, type Catalog } from './catalog';
import v0_20_3 from './releases/0.20.3.json';
import v0_20_4 from './releases/0.20.4.json';

export interface Release {
  readonly catalog: Catalog;
  /** The lowest `_config_version` that this catalog fits best. */
  readonly configVersion: number;
  /** Its answers were recorded from the running release. */
  readonly verified: boolean;
}

const OLDEST: Release = { catalog: v0_20_3, configVersion: 37, verified: true };
export const DEFAULT_RELEASE: Release = { catalog: v0_20_4, configVersion: 38, verified: true };
/** Oldest first. */
export const RELEASES: readonly Release[] = [OLDEST, DEFAULT_RELEASE];

export function releaseForVersion(version: string): Release {
  return RELEASES.findLast(({ catalog }) => compareVersions(catalog.hermesVersion, version) <= 0) ?? OLDEST;
}

export function releaseForConfigVersion(configVersion: number): Release {
  return RELEASES.findLast((release) => release.configVersion <= configVersion) ?? OLDEST;
}
