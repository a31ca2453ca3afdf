import type { ServerLister } from '../../../shared/servers/lister';
import type { Location } from '../locate';

export const createServerLister = (_location: Location, _env: NodeJS.ProcessEnv): ServerLister => ({});
