import type { Catalog } from '../catalog/catalog';
import { serverToolset } from '../catalog/names';
import { mappingAt, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import type { HomeFacts } from '../host/host';
import type { SeenRequest } from '../host/requests';
import type { Credentials } from '../resolve/sources';
import type { UnaskedPlugin } from '../resolve/unasked';
import { credentialsShown, usableRequests, type UsableRequest } from './requests';
import type { StoredAnswer } from './stored-answer';
import { unaskedAmong } from './unasked-plugins';
import { enabledPlugins } from './user-plugins';

/** All that is known of a home's Hermes besides the rules, and all that is known to be unknown. */
export interface Evidence {
  /** What the installed Hermes answered, if the catalog in use is the one that it gave. */
  readonly answer?: StoredAnswer;
  /** Each platform's last real request, oldest first, if it came from the release of the catalog in use. */
  readonly requests: readonly UsableRequest[];
  /** The credentials that real requests prove. They belong to the home, so any release's request counts. */
  readonly credentials: Credentials;
  readonly unaskedPlugins: readonly UnaskedPlugin[];
}

export interface EvidenceSources {
  readonly facts: HomeFacts;
  /** The saved config with the managed overlay. */
  readonly data: Mapping;
  readonly catalog: Catalog;
  readonly answer?: StoredAnswer;
  isFromCatalogsRelease(request: SeenRequest): boolean;
}

export function gatherEvidence({ facts, data, catalog, answer, isFromCatalogsRelease }: EvidenceSources): Evidence {
  const { noted = [], stamps = {} } = facts.requests ?? {};
  const serverToolsets = [...mappingAt(data, PATHS.servers).keys(), ...facts.pluginServers].map(serverToolset);
  return {
    answer,
    requests: usableRequests({ noted: noted.filter(isFromCatalogsRelease), stamps }, data, serverToolsets),
    credentials: credentialsShown({ noted, stamps }),
    unaskedPlugins: unaskedAmong(enabledPlugins(facts, data), catalog, answer),
  };
}
