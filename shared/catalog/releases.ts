import { compareVersions } from './catalog';
import {
  IN_0_20_4,
  IN_0_20_6,
  IN_0_21_1,
  IN_0_21_3,
  IN_0_21_4,
  IN_0_22,
  IN_0_22_6,
  IN_0_23,
  type Change,
} from './changes';
import { OLDEST } from './oldest';
import { catalogOf } from './outline';

/** Each release's version, the lowest `_config_version` that its catalog fits best, and what it changed. */
const HISTORY: readonly (readonly [string, number, readonly Change[]])[] = [
  ['0.20.4', 38, IN_0_20_4],
  ['0.20.6', 39, IN_0_20_6],
  ['0.21.1', 41, IN_0_21_1],
  ['0.21.3', 44, IN_0_21_3],
  ['0.21.4', 45, IN_0_21_4],
  ['0.22.0', 50, IN_0_22],
  ['0.22.6', 52, IN_0_22_6],
  ['0.23.0', 53, IN_0_23],
];

/** Its answers were recorded from the running release. 0.20.2 gives the same answers as 0.20.3. */
export const isVerified = (version: string): boolean =>
  compareVersions(version, '0.20.2') >= 0 && compareVersions(version, '0.20.4') <= 0;

function releaseOf(version: string, configVersion: number) {
  const outline = HISTORY.flatMap(([, since, changes]) => (since <= configVersion ? changes : [])).reduce(
    (before, change) => change(before),
    OLDEST,
  );
  return { version, configVersion, verified: isVerified(version), catalog: catalogOf(version, outline) };
}

const FIRST = releaseOf('0.20.3', 37);
/** Oldest first. */
export const RELEASES = [FIRST, ...HISTORY.map(([version, since]) => releaseOf(version, since))] as const;

export const releaseForVersion = (version: string) =>
  RELEASES.findLast((release) => compareVersions(release.version, version) <= 0) ?? FIRST;

export const releaseForConfigVersion = (configVersion: number) =>
  RELEASES.findLast((release) => release.configVersion <= configVersion) ?? FIRST;

export const DEFAULT_RELEASE = releaseForVersion('0.20.4');
