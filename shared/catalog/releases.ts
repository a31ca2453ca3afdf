import { compareVersions } from './catalog';
import { HISTORY } from './changes';
import { OLDEST } from './oldest';
import { catalogOf } from './outline';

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
