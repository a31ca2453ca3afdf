import { compareVersions, RULES_SINCE, type Catalog } from './catalog';
import { HISTORY } from './changes';
import { OLDEST } from './oldest';
import { catalogOf } from './outline';

/** Its answers were recorded from the running release. 0.20.2 gives the same answers as 0.20.3. */
export const isVerified = (version: string): boolean =>
  compareVersions(version, '0.20.2') >= 0 && compareVersions(version, '0.20.4') <= 0;

function outlineOf(configVersion: number) {
  return HISTORY.flatMap(([, since, changes]) => (since <= configVersion ? changes : [])).reduce(
    (before, change) => change(before),
    OLDEST,
  );
}

/** A release's catalog is built when it is first read, because most commands need only one. */
function releaseOf(version: string, configVersion: number) {
  let catalog: Catalog | undefined;
  return {
    version,
    configVersion,
    verified: isVerified(version),
    get catalog() {
      return (catalog ??= catalogOf(version, outlineOf(configVersion)));
    },
  };
}

const FIRST = releaseOf('0.20.3', 37);
/** Oldest first. */
export const RELEASES = [FIRST, ...HISTORY.map(([version, since]) => releaseOf(version, since))] as const;

export const releaseForVersion = (version: string) =>
  RELEASES.findLast((release) => compareVersions(release.version, version) <= 0) ?? FIRST;

/** Whether two versions have the same catalog and the same rules. */
export function hasSameRules(a: string, b: string): boolean {
  const turningPoints = [...HISTORY.map(([version]) => version), ...Object.values(RULES_SINCE)];
  return turningPoints.every((point) => compareVersions(a, point) < 0 === compareVersions(b, point) < 0);
}

export const releaseForConfigVersion = (configVersion: number) =>
  RELEASES.findLast((release) => release.configVersion <= configVersion) ?? FIRST;

export const DEFAULT_RELEASE = releaseForVersion('0.20.4');
