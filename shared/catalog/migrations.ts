import { compareVersions, type Catalog } from './catalog';
import { releaseForConfigVersion } from './releases';

export const CONNECTIONS = 'connections';

/** The `_config_version` that each of Hermes' migrations brings a file to, and a shipped release that has it. */
const MIGRATIONS = {
  /** Adds `connections` to each saved list that has a plain name. */
  connections: { to: 45, runBy: releaseForConfigVersion(45) },
  /** Turns a server's `disabled: true` into `enabled: false`. */
  serversOff: { to: 46, runBy: releaseForConfigVersion(50) },
} as const;

type Migration = keyof typeof MIGRATIONS;

/** A file without a version is never migrated. */
export const isBehind = (configVersion: number | undefined, migration: Migration): boolean =>
  configVersion !== undefined && configVersion < MIGRATIONS[migration].to;

/** Whether the catalog's release has the migration, and the file has not been through it yet. */
export const isPending = (catalog: Catalog, configVersion: number | undefined, migration: Migration): boolean =>
  isBehind(configVersion, migration) &&
  compareVersions(catalog.hermesVersion, MIGRATIONS[migration].runBy.version) >= 0;
