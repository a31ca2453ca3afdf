import * as z from 'zod/mini';
import type { Catalog } from '../catalog/catalog';
import {
  DEFAULT_RELEASE,
  hasSameRules,
  isVerified,
  releaseForConfigVersion,
  releaseForVersion,
  RELEASES,
} from '../catalog/releases';
import type { Mapping } from '../config/data';
import { configVersion } from '../config/settings';
import type { ReadyBoard } from '../contract/views';
import { isFromThisHermes, type StoredAnswer } from '../evidence/stored-answer';
import type { HomeFacts, InstalledRelease, Outcome, Store } from '../host/host';
import type { SeenRequest } from '../host/requests';
import { readStored, writeStored } from '../host/stored';

export interface CatalogChoice {
  readonly catalog: Catalog;
  readonly verified: boolean;
  readonly pickedBy: ReadyBoard['catalog']['pickedBy'];
  /** The installed Hermes' answer, if the catalog is the one that it gave. */
  readonly answer?: StoredAnswer;
}

export const isUsersChoice = ({ pickedBy }: CatalogChoice): boolean => pickedBy === 'file' || pickedBy === 'user';

const PREFERENCES = 'preferences.json';
const FORMAT = 1;

export const readChosenVersion = async (store: Store): Promise<string | undefined> =>
  (await readStored(store, PREFERENCES, FORMAT, z.object({ catalog: z.string() })))?.catalog;

export const chooseVersion = (store: Store, version: string | undefined): Promise<Outcome> =>
  writeStored(store, PREFERENCES, FORMAT, { catalog: version });

/** The shipped catalog nearest to an installed Hermes, labelled with the version whose rules that Hermes follows. */
export function catalogForInstallation({ version, configVersion }: InstalledRelease): CatalogChoice | undefined {
  const bySchema = configVersion === undefined ? undefined : releaseForConfigVersion(configVersion);
  // A Hermes that was installed between two releases still has the older one's version number. Only its config version
  // shows that it is ahead.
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
  readonly installation?: InstalledRelease;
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

/**
 * Hermes' own catalog replaces a guessed one for as long as the installation and its plugins are those that gave it.
 */
export function preferAnswered(
  choice: CatalogChoice,
  data: Mapping,
  facts: HomeFacts,
  answer?: StoredAnswer,
): CatalogChoice {
  if (isUsersChoice(choice) || !answer || !isFromThisHermes(answer, facts, data)) return choice;
  const verified = answer.differences.length === 0 && (!answer.misses?.length || choice.verified);
  return { catalog: answer.catalog, verified, pickedBy: 'installation', answer };
}

/** The catalog that the home gets when the user chooses none. */
export const ownCatalog = ({ installation }: HomeFacts, data: Mapping): CatalogChoice =>
  pickCatalog({ installation, configVersion: configVersion(data) });

/**
 * A request says nothing about another release than the one that made it: neither about the Hermes that has been
 * installed since, nor about a release that the user has chosen to look at.
 */
export function isFromChosenRelease(
  { hermes }: SeenRequest,
  choice: CatalogChoice,
  facts: HomeFacts,
  data: Mapping,
): boolean {
  const running = facts.installation?.version ?? facts.requests?.noted.at(-1)?.hermes;
  if (hermes && running && hermes !== running) return false;
  if (!isUsersChoice(choice)) return true;
  const own = (facts.installation ? undefined : running) ?? ownCatalog(facts, data).catalog.hermesVersion;
  return hasSameRules(own, choice.catalog.hermesVersion);
}
